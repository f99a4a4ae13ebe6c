# Two SCARAs, one on each side of a 0.6 m belt. scara.yaml explains the keys.
format_version: 1
belt: {start: -1.6, end: 2.2, width: 0.6, tallest_item: 0.09}
camera:
  position: [-1.05, 0.0, 0.87]
  orientation: [3.14159265, 0.0, 1.5707963] # the picture's long side lies across the belt
  resolution: [640, 480]
  field_of_view: 0.76
  rate: 8
arms:
  - &scara
    name: first
    urdf: scara
    base: [0.0, -0.37]
    heading: 0.6
    joints:
      shoulder: {acceleration: 70}
      elbow: {acceleration: 120}
      lift: {acceleration: 45}
      wrist: {acceleration: 300}
    acceleration_rise: 0.02
    lag: 0.008
    cup: {diameter: 0.03, stroke: 0.02, pull: 20, shear: 10, peel: 0.15, seal_time: 0.03, release_time: [0.01, 0.03]}
    bins:
      - {label: cardboard, centre: [-0.23, -0.46], size: [0.3, 0.3], purity: 0.9}
      - {label: glass, centre: [0.25, -0.46], size: [0.3, 0.3], purity: 0.9}
      - {label: paper, centre: [0.56, -0.46], size: [0.3, 0.3], purity: 0.9}
      - {label: metal, centre: [0.1, 0.46], size: [0.3, 0.3], purity: 0.9}
      - {label: plastic, centre: [0.41, 0.46], size: [0.3, 0.3], purity: 0.9}
  - <<: *scara
    name: second
    base: [1.45, 0.37]
    heading: -2.29
    bins:
      - {label: paper, centre: [1.22, 0.46], size: [0.3, 0.3], purity: 0.9}
      - {label: glass, centre: [1.7, 0.46], size: [0.3, 0.3], purity: 0.9}
      - {label: cardboard, centre: [2.01, 0.46], size: [0.3, 0.3], purity: 0.9}
      - {label: plastic, centre: [1.55, -0.46], size: [0.3, 0.3], purity: 0.9}
      - {label: metal, centre: [1.86, -0.46], size: [0.3, 0.3], purity: 0.9}
masses: {cardboard: 0.2, glass: 0.4, metal: 0.08, paper: 0.3, plastic: 0.06}
