format_version: 3
labels: [organic, recyclable]
added: {}
detector: null
detector_input: null
classifier: null
expert: null
companion:
  size: 140
  cnn: null
  bag: null
  vote: null
  frozen: {backbone: vit_base_patch14_reg4_dinov2.lvd142m}
presence: [1.0, 0.0]
trusted: null
guesses:
  temperature: 1.0
  gains: [1.0, 1.0]
boxes:
  temperature: 0.417
  gains: [1.0, 1.0]
photos:
  temperature: 0.577
  gains: [1.0, 1.0]
shares: null
sha256: {companion.onnx: 32eebb524793816a098e21751ad0d50f3401c7774f33f67b8c1a2f706724f8e0}
credits: ['Waste Classification data, Sashaank Sekar, Kaggle; listed elsewhere as CC BY-SA 4.0', simulated frames
    from `wastesort scenes`, 'DINOv2, Meta AI, Apache 2.0']
validation: {organic top-1: 0.941, sim top-1: 1.0}
history:
  companion:
  - {step: 50.0, loss: 1.9297, accuracy: 0.659, val_loss: 0.4412, val_accuracy: 0.8246}
  - {step: 100.0, loss: 1.3894, accuracy: 0.9003, val_loss: 0.2401, val_accuracy: 0.9415}
  - {step: 150.0, loss: 0.8543, accuracy: 0.9461, val_loss: 0.1998, val_accuracy: 0.9606}
  - {step: 200.0, loss: 0.4881, accuracy: 0.9556, val_loss: 0.1827, val_accuracy: 0.963}
  - {step: 250.0, loss: 0.3296, accuracy: 0.9599, val_loss: 0.1777, val_accuracy: 0.9618}
  - {step: 300.0, loss: 0.2659, accuracy: 0.9638, val_loss: 0.168, val_accuracy: 0.9642}
  - {step: 350.0, loss: 0.2434, accuracy: 0.9639, val_loss: 0.1656, val_accuracy: 0.9666}
  - {step: 400.0, loss: 0.234, accuracy: 0.9663, val_loss: 0.1636, val_accuracy: 0.9678}
  - {step: 450.0, loss: 0.2319, accuracy: 0.9633, val_loss: 0.1643, val_accuracy: 0.9666}
  - {step: 500.0, loss: 0.2303, accuracy: 0.9641, val_loss: 0.1645, val_accuracy: 0.9654}
  - {step: 550.0, loss: 0.2318, accuracy: 0.9629, val_loss: 0.1618, val_accuracy: 0.9678}
  - {step: 600.0, loss: 0.233, accuracy: 0.9621, val_loss: 0.1647, val_accuracy: 0.9702}
  - {step: 650.0, loss: 0.2281, accuracy: 0.9644, val_loss: 0.1637, val_accuracy: 0.9678}
  - {step: 700.0, loss: 0.2304, accuracy: 0.9658, val_loss: 0.1614, val_accuracy: 0.9666}
  - {step: 750.0, loss: 0.2313, accuracy: 0.9616, val_loss: 0.1626, val_accuracy: 0.9666}
  - {step: 800.0, loss: 0.233, accuracy: 0.963, val_loss: 0.1635, val_accuracy: 0.9666}
  - {step: 850.0, loss: 0.2302, accuracy: 0.9617, val_loss: 0.1633, val_accuracy: 0.9666}
  - {step: 900.0, loss: 0.2299, accuracy: 0.9635, val_loss: 0.1625, val_accuracy: 0.9678}
  - {step: 950.0, loss: 0.232, accuracy: 0.9623, val_loss: 0.1624, val_accuracy: 0.969}
  - {step: 1000.0, loss: 0.2288, accuracy: 0.9647, val_loss: 0.1627, val_accuracy: 0.9666}
