format_version: 3
labels: [cardboard, glass, metal, paper, plastic, trash]
detector: null
detector_input: null
classifier: null
expert: null
companion:
  size: 64
  cnn:
    tones: colour
    layers:
    - {channels: 32, kernel: 3, stride: 2}
    - {channels: 32, kernel: 3, stride: 1}
    batch_norm: false
    dense: 128
    dropout: 0.0
  bag: null
  vote: null
  frozen: null
presence: [1.0, 0.0]
trusted: null
guesses:
  temperature: 1.0
  gains: [1.0, 1.0]
boxes:
  temperature: 1.223
  gains: [1.0, 1.0]
photos:
  temperature: 1.223
  gains: [1.0, 1.0]
shares: null
sha256: {companion.onnx: 1b54afcbbf540ec1834880e64b89447224a0c257072fbba67361776727830579}
credits: ['TrashNet, Gary Thung and Mindy Yang, MIT']
validation: {trashnet top-1: 0.612}
history:
  companion:
  - {step: 257.0, loss: 0.533, accuracy: 0.3552, val_loss: 0.4772, val_accuracy: 0.4304}
  - {step: 514.0, loss: 0.368, accuracy: 0.5959, val_loss: 0.4561, val_accuracy: 0.481}
  - {step: 771.0, loss: 0.3092, accuracy: 0.6845, val_loss: 0.4449, val_accuracy: 0.5232}
  - {step: 1028.0, loss: 0.2756, accuracy: 0.7286, val_loss: 0.4353, val_accuracy: 0.557}
  - {step: 1285.0, loss: 0.2434, accuracy: 0.7637, val_loss: 0.4163, val_accuracy: 0.5696}
  - {step: 1542.0, loss: 0.213, accuracy: 0.8011, val_loss: 0.4657, val_accuracy: 0.5781}
  - {step: 1799.0, loss: 0.1949, accuracy: 0.8275, val_loss: 0.4501, val_accuracy: 0.5823}
  - {step: 2056.0, loss: 0.1837, accuracy: 0.8422, val_loss: 0.4461, val_accuracy: 0.5781}
  - {step: 2313.0, loss: 0.1601, accuracy: 0.8688, val_loss: 0.4488, val_accuracy: 0.5992}
  - {step: 2570.0, loss: 0.1464, accuracy: 0.8861, val_loss: 0.5016, val_accuracy: 0.6371}
  - {step: 2827.0, loss: 0.1327, accuracy: 0.9026, val_loss: 0.5022, val_accuracy: 0.6371}
  - {step: 3084.0, loss: 0.1229, accuracy: 0.9142, val_loss: 0.5299, val_accuracy: 0.6245}
  - {step: 3341.0, loss: 0.1058, accuracy: 0.9331, val_loss: 0.5031, val_accuracy: 0.6203}
  - {step: 3598.0, loss: 0.0968, accuracy: 0.9413, val_loss: 0.5398, val_accuracy: 0.6371}
  - {step: 3855.0, loss: 0.0814, accuracy: 0.9572, val_loss: 0.5489, val_accuracy: 0.6245}
  - {step: 4112.0, loss: 0.0735, accuracy: 0.9633, val_loss: 0.5865, val_accuracy: 0.6329}
  - {step: 4369.0, loss: 0.0655, accuracy: 0.9714, val_loss: 0.6234, val_accuracy: 0.6118}
  - {step: 4626.0, loss: 0.0568, accuracy: 0.9781, val_loss: 0.5946, val_accuracy: 0.6118}
  - {step: 4883.0, loss: 0.0544, accuracy: 0.981, val_loss: 0.6084, val_accuracy: 0.6329}
  - {step: 5140.0, loss: 0.0493, accuracy: 0.9865, val_loss: 0.6146, val_accuracy: 0.6076}
  - {step: 5147.0, loss: 0.0402, accuracy: 1.0, val_loss: 0.6148, val_accuracy: 0.6076}
