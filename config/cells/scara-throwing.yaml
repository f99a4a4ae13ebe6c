# One SCARA with its bins gathered upstream, for the highest rate. Some are reached only by a throw, so
# real hardware needs `cup.calibrated`. scara.yaml explains the keys.
format_version: 1
belt: {start: -2.1, end: 0.7, width: 0.4, tallest_item: 0.09}
camera:
  position: [-1.4, 0.0, 0.8]
  orientation: [3.14159265, 0.0, 0.0] # looking down, with the belt running to the right
  resolution: [640, 480]
  field_of_view: 0.76
  rate: 8
arms:
  - name: arm
    urdf: scara
    base: [0.0, -0.35]
    heading: 1.5
    joints:
      shoulder: {acceleration: 70}
      elbow: {acceleration: 120}
      lift: {acceleration: 45}
      wrist: {acceleration: 300}
    acceleration_rise: 0.02
    lag: 0.008
    cup: {diameter: 0.03, stroke: 0.02, press: 0.0015, pull: 20, shear: 10, peel: 0.15, seal_time: 0.03, release_time: [0.01, 0.03]}
    bins:
      - {label: metal, centre: [-0.57, -0.356], size: [0.3, 0.3], purity: 0.9}
      - {label: plastic, centre: [-0.26, -0.356], size: [0.3, 0.3], purity: 0.9}
      - {label: paper, centre: [-0.43, 0.356], size: [0.3, 0.3], purity: 0.9}
      - {label: glass, centre: [-0.12, 0.356], size: [0.3, 0.3], purity: 0.9}
      - {label: cardboard, centre: [0.19, 0.356], size: [0.3, 0.3], purity: 0.9}
masses: {cardboard: 0.2, glass: 0.4, metal: 0.08, paper: 0.3, plastic: 0.06}
values: {glass: 1.09, metal: 1.1, paper: 1.05} # these are the slowest to sort, and would be left out
# One box around two piled items gives a middling score.
planner: {min_score: 0.85}
