# One SCARA beside a 0.4 m belt. Metres, radians, seconds, kilograms and newtons.
# The belt's surface is z = 0, its centre line is y = 0, and it runs toward +x.
format_version: 1
belt: {start: -1.7, end: 0.85, width: 0.4, tallest_item: 0.09}
camera:
  position: [-0.95, 0.0, 0.8]
  orientation: [3.14159265, 0.0, 0.0] # looking down, with the belt running to the right
  resolution: [640, 480]
  field_of_view: 0.76
  rate: 8
arms:
  - name: arm
    urdf: scara
    base: [0.0, -0.28]
    heading: 0.85
    joints:
      shoulder: {acceleration: 70}
      elbow: {acceleration: 120}
      lift: {acceleration: 45}
      wrist: {acceleration: 300}
    acceleration_rise: 0.02
    lag: 0.008
    cup: {diameter: 0.03, stroke: 0.02, pull: 20, shear: 10, peel: 0.15, seal_time: 0.03, release_time: [0.01, 0.03]}
    # The heavy classes lie opposite the arm, where they can be carried in a straight line.
    bins:
      - {label: paper, centre: [-0.25, -0.36], size: [0.3, 0.3], purity: 0.85}
      - {label: plastic, centre: [-0.565, -0.36], size: [0.3, 0.3], purity: 0.85}
      - {label: metal, centre: [0.25, -0.36], size: [0.3, 0.3], purity: 0.85}
      - {label: glass, centre: [-0.155, 0.36], size: [0.3, 0.3], purity: 0.85}
      - {label: cardboard, centre: [0.155, 0.36], size: [0.3, 0.3], purity: 0.85}
# The most that an item of each class is taken to weigh. It sets how hard the arm may accelerate.
masses: {cardboard: 0.2, glass: 0.4, metal: 0.08, paper: 0.3, plastic: 0.06}
planner: {min_score: 0.6}
