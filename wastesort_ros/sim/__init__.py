"""The simulated cell: Gazebo world, items, suction, scenarios and scoring."""
