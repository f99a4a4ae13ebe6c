# 70 wanted items a minute, and some trash, for one SCARA.
format_version: 1
cell: scara
seconds: 70
belt_speed: 0.3
feed: {cardboard: 14, glass: 14, metal: 14, paper: 14, plastic: 14, trash: 10}
criteria: {picks_per_min: 55, purity: 0.95, recovery: 0.85}
photo_criteria: {picks_per_min: 30, purity: 0.75}
