# The paper's widths and settings, on the data set given as --data. It names no optimiser; its rate suits SGD.
format_version: 1
credits:
  - VGG16 weights from torchvision, BSD 3-Clause, pretrained on ImageNet-1k
detector_input: [320, 256]
detector:
  <<: &paper
    width: 1
    branches: [vgg-imagenet, squeezenet, nasnet]
    optimiser: sgd
    learning_rate: 0.01
    batch: 5
    epochs: 50
    weight_decay: 0.0005
  size: 320
classifier:
  <<: *paper
  size: 224
  dropout: 0.5
