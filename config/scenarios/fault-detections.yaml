# Another detector sends NaN, old stamps, and 10,000 boxes a frame.
format_version: 1
cell: scara
seconds: 22
belt_speed: 0.3
feed: {cardboard: 26, glass: 26, metal: 26, paper: 26, plastic: 26, trash: 10}
events:
  - {fault: nan_detections, at: 5}
  - {fault: old_detections, at: 9}
  - {fault: many_detections, at: 13}
criteria: {purity: 0.95, recovery: 0.3, stale_moves: 0, naming_time: 1}
