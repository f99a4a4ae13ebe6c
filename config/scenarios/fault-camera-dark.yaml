# The camera gives black frames and no depth.
format_version: 1
cell: scara
seconds: 22
belt_speed: 0.3
feed: {cardboard: 26, glass: 26, metal: 26, paper: 26, plastic: 26, trash: 10}
events:
  - {fault: camera_dark, at: 7, lasts: 3}
criteria: {purity: 0.95, recovery: 0.3, stale_moves: 0, naming_time: 1, return_time: 3}
