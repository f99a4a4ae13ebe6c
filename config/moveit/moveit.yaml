# MoveItPy's parameters. The robot, its limits and the planning scene come from the cell file.

# MoveIt is told each start state and executes nothing, so it needs no clock and no joint states. With
# use_sim_time it is reported to abort, so that stays off whatever the planner's is.
use_sim_time: false

planning_pipelines:
  pipeline_names: [ompl]
ompl:
  planning_plugins: [ompl_interface/OMPLPlanner]
  request_adapters: [default_planning_request_adapters/CheckStartStateCollision]
  response_adapters:
    - default_planning_response_adapters/AddTimeOptimalParameterization
    - default_planning_response_adapters/ValidateSolution
  totg: {resample_dt: 0.02, path_tolerance: 0.03}
  planner_configs:
    RRTConnect: {type: "geometric::RRTConnect", range: 0.0}
  arm:
    planner_configs: [RRTConnect]
    longest_valid_segment_fraction: 0.003

picking:
  plan_request_params:
    planning_pipeline: ompl
    planner_id: RRTConnect
    planning_attempts: 1
    planning_time: 0.1 # s; the planner node hears nothing meanwhile
    max_velocity_scaling_factor: 1.0
    max_acceleration_scaling_factor: 1.0
