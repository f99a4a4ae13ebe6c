# The `scara` cell, sorting organic from recyclable. Metres, radians, seconds, kilograms and newtons.
# The belt's surface is z = 0, its centre line is y = 0, and it runs toward +x.
format_version: 1
belt: {start: -1.7, end: 0.85, width: 0.4, tallest_item: 0.09}
camera:
  position: [-0.95, 0.0, 0.8]
  orientation: [3.14159265, 0.0, 0.0] # looking down, with the belt running to the right
  resolution: [640, 480]
  field_of_view: 0.76
  rate: 4 # the classifier runs on every box, which leaves no time for more frames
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
    # Each class has a bin on both sides of the belt, so that the nearer one can be used.
    bins:
      - {label: organic, centre: [-0.155, 0.36], size: [0.3, 0.3], purity: 0.75}
      - {label: organic-2, takes: [organic], centre: [0.25, -0.36], size: [0.3, 0.3], purity: 0.75}
      - {label: recyclable, centre: [0.155, 0.36], size: [0.3, 0.3], purity: 0.85}
      - {label: recyclable-2, takes: [recyclable], centre: [-0.25, -0.36], size: [0.3, 0.3], purity: 0.85}
      - {label: recyclable-3, takes: [recyclable], centre: [-0.565, -0.36], size: [0.3, 0.3], purity: 0.85}
# The most that an item of each class is taken to weigh. It sets how hard the arm may accelerate.
masses: {organic: 0.35, recyclable: 0.4}
planner: {min_score: 0.6}
