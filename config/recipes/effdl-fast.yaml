# How models/effdl-fast is trained. docs/model.md says how to lay out the data.
format_version: 1
labels: [cardboard, glass, metal, paper, plastic, trash]
teacher: vit_small_patch14_dinov2.lvd142m
detector_input: [256, 192]
detector: {width: 0.1875, size: 224, batch: 16, steps: 7000, learning_rate: 0.002, weight_decay: 0.05}
classifier: {width: 0.25, size: 96, batch: 64, steps: 15000, learning_rate: 0.003, weight_decay: 0.05}
sources:
  - name: belt
    credit: lab trash v2.0, Kaitlyn Fichtner, Roboflow Universe, CC BY 4.0; paper boxes are model-labelled
    train: [belt/train]
    val: [belt/val]
    names: [cardboard, metal, plastic, plastic]
    unboxed: paper
    min_side: 24
    detector_share: 0.55
    classifier_share: 0.24
  - name: trashnet
    credit: TrashNet, Gary Thung and Mindy Yang, MIT; boxes are model-labelled
    train: [trashnet/train]
    val: [trashnet/val]
    detector_share: 0.06
    classifier_share: 0.3
  - name: gc3
    credit: GARBAGE CLASSIFICATION 3, material-identification, Roboflow Universe, CC BY 4.0; without its TrashNet copies
    train: [gc3/train, gc3/valid, gc3/test]
    names: [trash, cardboard, glass, metal, paper, plastic]
    min_side: 64
    max_crops_per_label: 1800
    detector_share: 0.08
    classifier_share: 0.22
  - name: sim
    credit: simulated frames from `wastesort scenes`
    train: [sim/train]
    val: [sim/val]
    names: &simulated [cardboard, glass, metal, paper, plastic, trash]
    min_side: 36
    distil: false
    detector_share: 0.16
    classifier_share: 0.14
  - name: sim-photos
    credit: simulated frames whose items wear TrashNet's training photos
    train: [sim-photos/train]
    val: [sim-photos/val]
    names: *simulated
    min_side: 48
    distil: false
    detector_share: 0.15
    classifier_share: 0.1
