# More items than one SCARA can take, so the order matters.
format_version: 1
cell: scara-throwing
seconds: 70
belt_speed: 0.5
feed: {cardboard: 48, glass: 48, metal: 48, paper: 48, plastic: 48}
criteria: {picks_per_min: 130, purity: 0.97, drop_share: 0.03, rarest_share: 0.12}
photo_criteria: {picks_per_min: 70, purity: 0.88}
