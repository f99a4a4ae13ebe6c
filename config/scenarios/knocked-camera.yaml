# `demo` after a knock: the camera is 3 cm and 3° from where the cell file has it, and its stamps are 30 ms late.
# It fails until it is given the result of `wastesort calibrate --sim knocked-camera`.
format_version: 1
cell: scara
seconds: 70
belt_speed: 0.3
feed: {cardboard: 14, glass: 14, metal: 14, paper: 14, plastic: 14, trash: 10}
faults: {camera_shift: [0.02, -0.02, 0.01], camera_turn: [0.03, -0.03, 0.0305], stamp_delay: 0.03}
criteria: {picks_per_min: 55, purity: 0.95, recovery: 0.85}
