# A six-axis arm.
format_version: 1
cell: ur5e
seconds: 70
belt_speed: 0.3
feed: {cardboard: 16, glass: 16, metal: 16, paper: 16, plastic: 16}
criteria: {picks_per_min: 40, purity: 0.97, drop_share: 0.03, rarest_share: 0.12}
