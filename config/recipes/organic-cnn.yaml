# Organic or recyclable, from small black-and-white pictures. See docs/companions.md.
format_version: 1
companion:
  size: 50
  cnn:
    tones: binary
    layers: [{channels: 16}, {channels: 32}, {channels: 32}]
    dense: 64
    dropout: 0.5
  schedule: {optimiser: adam, learning_rate: 0.001, weight_decay: 0, batch: 64, epochs: 30, patience: 3}
