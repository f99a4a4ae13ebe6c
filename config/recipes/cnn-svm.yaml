# A small CNN whose last layer is a linear SVM. See docs/companions.md.
format_version: 1
companion:
  size: 64
  cnn:
    layers: [{channels: 32, stride: 2}, {channels: 32}]
    dense: 128
  loss: squared_hinge
  head_penalty: 0.01
  augmentation: {shear: 0.0035, zoom: 0.2, mirror: true} # Keras takes a shear of 0.2 as degrees
  schedule: {optimiser: adam, learning_rate: 0.001, weight_decay: 0, batch: 32, epochs: 100}
