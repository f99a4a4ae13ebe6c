format_version: 3
labels: [organic, recyclable]
detector: null
detector_input: null
classifier: null
expert: null
companion:
  size: 50
  cnn:
    tones: binary
    layers:
    - {channels: 16, kernel: 3, stride: 1}
    - {channels: 32, kernel: 3, stride: 1}
    - {channels: 32, kernel: 3, stride: 1}
    batch_norm: false
    dense: 64
    dropout: 0.5
  bag: null
  vote: null
  frozen: null
presence: [1.0, 0.0]
trusted: null
guesses:
  temperature: 1.0
  gains: [1.0, 1.0]
boxes:
  temperature: 2.28
  gains: [1.0, 1.0]
photos:
  temperature: 2.28
  gains: [1.0, 1.0]
shares: null
sha256: {companion.onnx: aa64726ef914788f74ad876a859a24844e98dfa1c99d0ec30ab948baf71fbad8}
credits: ['Waste Classification data, Sashaank Sekar, Kaggle; listed elsewhere as CC BY-SA 4.0']
validation: {organic top-1: 0.731}
history:
  companion:
  - {step: 448.0, loss: 0.6364, accuracy: 0.6497, val_loss: 0.6098, val_accuracy: 0.6706}
  - {step: 896.0, loss: 0.5949, accuracy: 0.6925, val_loss: 0.5622, val_accuracy: 0.7148}
  - {step: 1344.0, loss: 0.5523, accuracy: 0.7339, val_loss: 0.5462, val_accuracy: 0.7271}
  - {step: 1792.0, loss: 0.5221, accuracy: 0.7559, val_loss: 0.5308, val_accuracy: 0.7393}
  - {step: 2240.0, loss: 0.492, accuracy: 0.7742, val_loss: 0.53, val_accuracy: 0.7444}
  - {step: 2688.0, loss: 0.4619, accuracy: 0.7919, val_loss: 0.5668, val_accuracy: 0.745}
  - {step: 3136.0, loss: 0.4366, accuracy: 0.8043, val_loss: 0.5864, val_accuracy: 0.7148}
  - {step: 3584.0, loss: 0.4061, accuracy: 0.819, val_loss: 0.5806, val_accuracy: 0.7333}
  - {step: 4032.0, loss: 0.368, accuracy: 0.8379, val_loss: 0.6289, val_accuracy: 0.7402}
  - {step: 4480.0, loss: 0.3231, accuracy: 0.8638, val_loss: 0.6509, val_accuracy: 0.7324}
  - {step: 4481.0, loss: 0.3866, accuracy: 0.7656, val_loss: 0.6509, val_accuracy: 0.7321}
