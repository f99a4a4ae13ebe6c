# Food waste among recyclables. The first run downloads the classifier's backbone.
format_version: 1
cell: organics
classifier: organic-dino
seconds: 70
belt_speed: 0.3
feed: {organic: 25, recyclable: 25}
criteria: {picks_per_min: 35, purity: 0.9, recovery: 0.75}
