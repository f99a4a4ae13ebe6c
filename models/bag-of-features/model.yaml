format_version: 3
labels: [cardboard, glass, metal, paper, plastic, trash]
detector: null
detector_input: null
classifier: null
expert: null
companion:
  size: 128
  cnn: null
  bag: {words: 500, kernel: rbf}
  vote: null
  frozen: null
presence: [1.0, 0.0]
trusted: null
guesses:
  temperature: 1.0
  gains: [1.0, 1.0]
boxes:
  temperature: 0.406
  gains: [1.0, 1.0]
photos:
  temperature: 0.406
  gains: [1.0, 1.0]
shares: null
sha256: {companion.onnx: ec5680b11e1f2eedf300aaf85938477ea04f8d62deee1986017514ff7a0696eb}
credits: ['TrashNet, Gary Thung and Mindy Yang, MIT']
validation: {trashnet top-1: 0.608}
history:
  companion:
  - {step: 1.0, accuracy: 1.0, val_accuracy: 0.6245}
