format_version: 1
labels: [cardboard, glass, metal, paper, plastic, trash]
temperature: 0.889
sha256: {classifier.bin: f1a6b88dd6b2299ce9d93f86fa67aa8cc01a4aac420b4173435961edde549bb6, classifier.xml: 6986833800a09de3ee16d6f1a125935a265b90783c58fff6381a3ab05d4ca3d3,
  detector.bin: 82507f306113b35be305068ea8fba9d407b2f1f17c1797fe0b5a417b58d44b87, detector.xml: fd0cefccee194e335b885df16e3d73d3711332207ca602e40603e8cd1c52efc8}
credits: ['lab trash v2.0, Kaitlyn Fichtner, Roboflow Universe, CC BY 4.0; paper boxes are model-labelled', 'TrashNet,
    Gary Thung and Mindy Yang, MIT; boxes are model-labelled', 'GARBAGE CLASSIFICATION 3, material-identification,
    Roboflow Universe, CC BY 4.0; without its TrashNet copies', simulated frames from `wastesort scenes`, simulated
    frames whose items wear TrashNet's training photos]
validation: {belt top-1: 0.894, trashnet top-1: 0.789, sim top-1: 0.975, sim-photos top-1: 0.669}
