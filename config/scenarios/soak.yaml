# Half an hour with more items than the arm can take, so that the rate is the cell's and not the feed's.
format_version: 1
cell: scara-throwing
seconds: 1800
belt_speed: 0.5
feed: {cardboard: 44, glass: 44, metal: 44, paper: 44, plastic: 44}
variety: 60 # Gazebo never frees a mesh or a texture
criteria: {picks_per_min: 130, purity: 0.97, rate_drift: 0.05, memory_growth: 0.05}
