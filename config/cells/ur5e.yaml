# A UR5e beside a 0.4 m belt. scara.yaml explains the keys.
format_version: 1
belt: {start: -2.2, end: 1.0, width: 0.4, tallest_item: 0.09}
camera:
  position: [-1.5, 0.0, 0.8]
  orientation: [3.14159265, 0.0, 0.0]
  resolution: [640, 480]
  field_of_view: 0.76
  rate: 8
arms:
  - name: arm
    urdf: ur5e
    base: [0.0, -0.3]
    height: 0.1
    heading: 1.5708
    joints:
      shoulder_pan_joint: &joint {acceleration: 15}
      shoulder_lift_joint: *joint
      elbow_joint: *joint
      wrist_1_joint: *joint
      wrist_2_joint: *joint
      wrist_3_joint: *joint
    posture: [-0.26, -1.5, 1.9, -1.97, -1.57, 0.0]
    acceleration_rise: 0.02
    lag: 0.008
    cup: {diameter: 0.03, stroke: 0.02, pull: 20, shear: 10, peel: 0.15, seal_time: 0.03, release_time: [0.01, 0.03]}
    bins:
      - {label: metal, centre: [0.36, -0.36], size: [0.3, 0.3], purity: 0.9}
      - {label: plastic, centre: [0.67, -0.36], size: [0.3, 0.3], purity: 0.9}
      - {label: paper, centre: [-0.05, 0.36], size: [0.3, 0.3], purity: 0.9}
      - {label: glass, centre: [0.26, 0.36], size: [0.3, 0.3], purity: 0.9}
      - {label: cardboard, centre: [0.57, 0.36], size: [0.3, 0.3], purity: 0.9}
masses: {cardboard: 0.2, glass: 0.4, metal: 0.08, paper: 0.3, plastic: 0.06}
values: {cardboard: 1.1, metal: 1.15, paper: 1.1}
