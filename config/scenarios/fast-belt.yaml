# An item is in reach for about a second.
format_version: 1
cell: scara-throwing
seconds: 70
belt_speed: 1.0
feed: {cardboard: 48, glass: 48, metal: 48, paper: 48, plastic: 48}
criteria: {picks_per_min: 110, purity: 0.97, drop_share: 0.03, rarest_share: 0.12}
