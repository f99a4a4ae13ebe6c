# A third of the items touch or overlap.
format_version: 1
cell: scara-throwing
seconds: 70
belt_speed: 0.5
feed: {cardboard: 48, glass: 48, metal: 48, paper: 48, plastic: 48}
clutter: 0.34
criteria: {picks_per_min: 85, purity: 0.97, drop_share: 0.03, rarest_share: 0.12}
photo_criteria: {picks_per_min: 55, purity: 0.85}
