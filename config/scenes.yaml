# For `wastesort scenes`: a fast, full belt, so that each frame shows new items.
format_version: 1
cell: scara
seed: 1000
seconds: 30
belt_speed: 3.0
feed: {cardboard: 130, glass: 160, metal: 190, paper: 160, plastic: 200, trash: 160}
sensors: {exposure: 0.0008}
criteria: {}
