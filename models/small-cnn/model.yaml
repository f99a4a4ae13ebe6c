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
    - {channels: 16, kernel: 5, stride: 1}
    - {channels: 32, kernel: 3, stride: 1}
    - {channels: 64, kernel: 3, stride: 1}
    - {channels: 64, kernel: 3, stride: 1}
    batch_norm: true
    dense: 256
    dropout: 0.7
  bag: null
  vote: null
  frozen: null
presence: [1.0, 0.0]
trusted: null
guesses:
  temperature: 1.0
  gains: [1.0, 1.0]
boxes:
  temperature: 1.543
  gains: [1.0, 1.0]
photos:
  temperature: 1.543
  gains: [1.0, 1.0]
shares: null
sha256: {companion.onnx: 7b864e584263876c3b98d377e75c3514b07beac7282e676a5363b5ee065b1ca5}
credits: ['TrashNet, Gary Thung and Mindy Yang, MIT']
validation: {trashnet top-1: 0.759}
history:
  companion:
  - {step: 257.0, loss: 1.3559, accuracy: 0.4681, val_loss: 1.8608, val_accuracy: 0.3418}
  - {step: 514.0, loss: 1.0973, accuracy: 0.5952, val_loss: 1.612, val_accuracy: 0.3418}
  - {step: 771.0, loss: 0.985, accuracy: 0.6423, val_loss: 1.7349, val_accuracy: 0.3924}
  - {step: 1028.0, loss: 0.9343, accuracy: 0.6615, val_loss: 4.2101, val_accuracy: 0.4008}
  - {step: 1285.0, loss: 0.8635, accuracy: 0.6794, val_loss: 5.6924, val_accuracy: 0.3249}
  - {step: 1542.0, loss: 0.826, accuracy: 0.706, val_loss: 1.4571, val_accuracy: 0.5359}
  - {step: 1799.0, loss: 0.7986, accuracy: 0.7067, val_loss: 1.5974, val_accuracy: 0.4219}
  - {step: 2056.0, loss: 0.7588, accuracy: 0.7253, val_loss: 1.9878, val_accuracy: 0.5021}
  - {step: 2313.0, loss: 0.7377, accuracy: 0.7307, val_loss: 2.6224, val_accuracy: 0.5316}
  - {step: 2570.0, loss: 0.7037, accuracy: 0.7493, val_loss: 1.6195, val_accuracy: 0.4515}
  - {step: 2827.0, loss: 0.6837, accuracy: 0.7532, val_loss: 1.2581, val_accuracy: 0.5654}
  - {step: 3084.0, loss: 0.6477, accuracy: 0.7678, val_loss: 1.0767, val_accuracy: 0.6034}
  - {step: 3341.0, loss: 0.6209, accuracy: 0.782, val_loss: 1.2097, val_accuracy: 0.654}
  - {step: 3598.0, loss: 0.5901, accuracy: 0.7878, val_loss: 1.2276, val_accuracy: 0.5865}
  - {step: 3855.0, loss: 0.566, accuracy: 0.8005, val_loss: 1.0656, val_accuracy: 0.6709}
  - {step: 4112.0, loss: 0.4909, accuracy: 0.827, val_loss: 1.0964, val_accuracy: 0.6582}
  - {step: 4369.0, loss: 0.4936, accuracy: 0.8203, val_loss: 1.0613, val_accuracy: 0.6793}
  - {step: 4626.0, loss: 0.4543, accuracy: 0.8352, val_loss: 0.896, val_accuracy: 0.6962}
  - {step: 4883.0, loss: 0.4223, accuracy: 0.8503, val_loss: 0.8749, val_accuracy: 0.73}
  - {step: 5140.0, loss: 0.391, accuracy: 0.8579, val_loss: 0.8367, val_accuracy: 0.73}
  - {step: 5147.0, loss: 0.4539, accuracy: 0.8571, val_loss: 0.8134, val_accuracy: 0.7595}
