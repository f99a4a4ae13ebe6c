# Bhandari's CNN. docs/companions.md says which of these values are the thesis's and which are chosen.
format_version: 1
companion:
  size: 64
  cnn:
    layers: [{channels: 16, kernel: 5}, {channels: 32}, {channels: 64}, {channels: 64}]
    batch_norm: true
    dense: 256
    dropout: 0.7
  augmentation: {turn: 180, shift: 0.08, zoom: 0.15, brightness: 0.15, mirror: true}
  schedule: {optimiser: adam, learning_rate: 0.001, weight_decay: 0.0001, batch: 32, epochs: 100}
