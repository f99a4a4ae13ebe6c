# Food waste among recyclables. The first run downloads the classifier's backbone.
format_version: 1
cell: organics
classifier: organic-dino
seconds: 70
belt_speed: 0.3
feed: {organic: 20, recyclable: 20}
criteria: {picks_per_min: 25, purity: 0.9, recovery: 0.7, stale_moves: 0}
photo_criteria: {picks_per_min: 20, purity: 0.8}
