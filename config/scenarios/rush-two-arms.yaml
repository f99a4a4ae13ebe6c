# Two SCARAs share a 0.6 m belt.
format_version: 1
cell: two-scaras
seconds: 70
belt_speed: 0.5
feed: {cardboard: 72, glass: 72, metal: 72, paper: 72, plastic: 72}
criteria: {picks_per_min: 220, purity: 0.97, drop_share: 0.03, rarest_share: 0.12}
