# How models/effdl-dino is trained: effdl-fast as it is, and a graph head on frozen DINOv2 features.
format_version: 1
base: effdl-fast
labels: [cardboard, glass, metal, paper, plastic, trash]
credits:
  - DINOv2, Meta AI, Apache 2.0
expert:
  backbone: vit_large_patch14_reg4_dinov2.lvd142m
  channels: 3072
  features: 96
  size: 140
  photo_size: 224
  photo_views: 1
  batch: 128
  steps: 1500
  learning_rate: 0.001
  weight_decay: 0.05
sources:
  - name: belt
    credit: lab trash v2.0, Kaitlyn Fichtner, Roboflow Universe, CC BY 4.0; paper boxes are model-labelled
    train: [belt/train]
    val: [belt/val]
    names: [cardboard, metal, plastic, plastic]
    unboxed: paper
    min_side: 24
    classifier_share: 0.32
  - name: trashnet
    credit: TrashNet, Gary Thung and Mindy Yang, MIT; boxes are model-labelled
    train: [trashnet/train]
    val: [trashnet/val]
    classifier_share: 0.36
  - name: gc3
    credit: GARBAGE CLASSIFICATION 3, material-identification, Roboflow Universe, CC BY 4.0; without its TrashNet copies
    train: [gc3/train, gc3/valid, gc3/test]
    names: [trash, cardboard, glass, metal, paper, plastic]
    min_side: 80
    max_crops_per_label: 300
    classifier_share: 0.1
  - name: sim
    credit: simulated frames from `wastesort scenes`
    train: [sim/train]
    val: [sim/val]
    names: &simulated [cardboard, glass, metal, paper, plastic, trash]
    min_side: 36
    max_crops_per_label: 120
    classifier_share: 0.08
  - name: sim-photos
    credit: simulated frames whose items wear TrashNet's training photos
    train: [sim-photos/train]
    val: [sim-photos/val]
    names: *simulated
    min_side: 48
    max_crops_per_label: 250
    classifier_share: 0.08
  - name: outliers
    credit: Caltech 101, Fei-Fei Li, Marco Andreetto, Marc'Aurelio Ranzato and Pietro Perona, CC BY 4.0
    train: [caltech101/train]
    val: [caltech101/val]
    outliers: true
    max_crops_per_label: 5
    classifier_share: 0.06
