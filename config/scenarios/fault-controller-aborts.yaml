# The controller aborts every goal. A person then calls resume.
format_version: 1
cell: scara
seconds: 22
belt_speed: 0.3
feed: {cardboard: 20, glass: 20, metal: 20, paper: 20, plastic: 20, trash: 10}
events:
  - {fault: controller_aborts, at: 7, lasts: 3}
criteria: {purity: 0.95, recovery: 0.2, stale_moves: 0, naming_time: 1}
