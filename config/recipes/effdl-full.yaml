# The paper's widths, on a schedule that one processor core finishes in about 90 minutes.
format_version: 1
labels: [cardboard, glass, metal, paper, plastic, trash]
credits:
  - VGG16 weights from torchvision, BSD 3-Clause, pretrained on ImageNet-1k
  - distilled from DINOv2, Meta AI, Apache 2.0
teacher: vit_base_patch14_reg4_dinov2.lvd142m
detector_input: [192, 160]
detector:
  <<: &full
    width: 1
    branches: [vgg-imagenet, squeezenet, nasnet]
    learning_rate: 0.001
    weight_decay: 0.05
  size: 160
  batch: 8
  steps: 1000
classifier:
  <<: *full
  size: 96
  photo_size: 160
  dropout: 0.2
  batch: 8
  photo_batch: 16
  steps: 2400
sources:
  - name: belt
    credit: lab trash v2.0, Kaitlyn Fichtner, Roboflow Universe, CC BY 4.0; paper boxes are model-labelled
    train: [belt/train]
    val: [belt/val]
    names: [cardboard, metal, plastic, plastic]
    unboxed: paper
    min_side: 24
    pasted: 3
    detector_share: 1
    classifier_share: 1
  - name: trashnet
    credit: TrashNet, Gary Thung and Mindy Yang, MIT
    train: [trashnet/train]
    val: [trashnet/val]
    classifier_share: 0
    photo_share: 1
