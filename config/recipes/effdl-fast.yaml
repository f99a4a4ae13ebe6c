# How models/effdl-fast is trained. docs/models.md says how to lay out the data.
format_version: 1
labels: [cardboard, glass, metal, paper, plastic, trash]
credits:
  - MobileNetV3 and MobileNetV4 weights from timm, Ross Wightman, Apache 2.0, pretrained on ImageNet-1k
  - distilled from DINOv2, Meta AI, Apache 2.0
trusted: 0.7 # chosen on the validation sets
teacher: vit_base_patch14_reg4_dinov2.lvd142m
detector_input: [224, 160]
detector:
  width: 0.0625
  head_width: 0.125
  branches: [vgg, squeezenet, nasnet, mobilenetv4_conv_small.e2400_r224_in1k]
  guesses: true
  size: 192
  batch: 16
  steps: 6000
  learning_rate: 0.002
  pretrained_rate: 0.1
  weight_decay: 0.05
classifier:
  width: 0.0625
  head_width: 0.25
  branches: [vgg, squeezenet, nasnet, mobilenetv3_large_100.ra_in1k]
  size: 96
  photo_size: 192
  dropout: 0.1
  batch: 40
  photo_batch: 16
  steps: 5000
  learning_rate: 0.002
  pretrained_rate: 0.15
  weight_decay: 0.05
sources:
  - name: belt
    credit: lab trash v2.0, Kaitlyn Fichtner, Roboflow Universe, CC BY 4.0; paper boxes are model-labelled
    train: [belt/train]
    val: [belt/val]
    names: [cardboard, metal, plastic, plastic]
    unboxed: paper
    min_side: 24
    pasted: 3
    detector_share: 0.55
    classifier_share: 0.34
  - name: trashnet
    credit: TrashNet, Gary Thung and Mindy Yang, MIT; boxes are model-labelled
    train: [trashnet/train]
    val: [trashnet/val]
    detector_share: 0.04
    classifier_share: 0.18
    photo_share: 0.66
  - name: gc3
    credit: GARBAGE CLASSIFICATION 3, material-identification, Roboflow Universe, CC BY 4.0; without its TrashNet copies
    train: [gc3/train, gc3/valid, gc3/test]
    names: [trash, cardboard, glass, metal, paper, plastic]
    min_side: 80
    max_crops_per_label: 1000
    detector_share: 0.09
    classifier_share: 0.18
    photo_share: 0.26
  - name: sim
    credit: simulated frames from `wastesort scenes`
    train: [sim/train]
    val: [sim/val]
    names: &simulated [cardboard, glass, metal, paper, plastic, trash]
    min_side: 36
    distil: false
    detector_share: 0.19
    classifier_share: 0.14
  - name: sim-photos
    credit: simulated frames whose items wear TrashNet's training photos
    train: [sim-photos/train]
    val: [sim-photos/val]
    names: *simulated
    min_side: 48
    distil: false
    detector_share: 0.13
    classifier_share: 0.12
  - name: outliers
    credit: Caltech 101, Fei-Fei Li, Marco Andreetto, Marc'Aurelio Ranzato and Pietro Perona, CC BY 4.0
    train: [caltech101/train]
    val: [caltech101/val]
    outliers: true
    max_crops_per_label: 30
    distil: false
    detector_share: 0.03
    classifier_share: 0.04
    photo_share: 0.08
