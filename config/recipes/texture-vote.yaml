# One small network each on colour, LBP, uniform LBP and HOG. See docs/companions.md.
format_version: 1
companion:
  size: 128
  vote: {hidden: 64, dropout: 0.1, join: mean}
  augmentation: {turn: 40, shift: 0.2, shear: 0.2, zoom: 0.2, brightness: 0.2, mirror: true}
  copies: 4
  schedule: {optimiser: adam, learning_rate: 0.002, weight_decay: 0.0001, batch: 64, steps: 3000}
