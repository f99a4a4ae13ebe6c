# The planner is killed while stopped, and must still be stopped after its restart.
format_version: 1
cell: scara
seconds: 22
belt_speed: 0.3
feed: {cardboard: 26, glass: 26, metal: 26, paper: 26, plastic: 26, trash: 10}
events:
  - {fault: stop, at: 5, lasts: 11}
  - {fault: planner_killed, at: 8, lasts: 1}
criteria: {purity: 0.95, recovery: 0.2, stale_moves: 0, naming_time: 1, braking_time: 0.05}
