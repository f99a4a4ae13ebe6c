format_version: 3
labels: [cardboard, glass, metal, paper, plastic, trash]
detector: null
detector_input: null
classifier: null
expert: null
companion:
  size: 128
  cnn: null
  bag: null
  vote: {hidden: 64, dropout: 0.1, join: mean}
  frozen: null
presence: [1.0, 0.0]
trusted: null
guesses:
  temperature: 1.0
  gains: [1.0, 1.0]
boxes:
  temperature: 0.547
  gains: [1.0, 1.0]
photos:
  temperature: 0.547
  gains: [1.0, 1.0]
shares: null
sha256: {companion.onnx: 11c33698123facbd5d3c533f8f2a873c5104ab3dce06c82d94002fb3afa33017}
credits: ['TrashNet, Gary Thung and Mindy Yang, MIT']
validation: {trashnet top-1: 0.768}
history:
  companion:
  - {step: 150.0, loss: 1.4602, accuracy: 0.5359, val_loss: 1.2922, val_accuracy: 0.6751}
  - {step: 300.0, loss: 1.0317, accuracy: 0.7796, val_loss: 1.1724, val_accuracy: 0.7131}
  - {step: 450.0, loss: 0.9263, accuracy: 0.8292, val_loss: 1.14, val_accuracy: 0.7257}
  - {step: 600.0, loss: 0.8563, accuracy: 0.8577, val_loss: 1.1218, val_accuracy: 0.7426}
  - {step: 750.0, loss: 0.818, accuracy: 0.8741, val_loss: 1.1047, val_accuracy: 0.7426}
  - {step: 900.0, loss: 0.7724, accuracy: 0.8981, val_loss: 1.1316, val_accuracy: 0.7468}
  - {step: 1050.0, loss: 0.7497, accuracy: 0.9097, val_loss: 1.1176, val_accuracy: 0.7806}
  - {step: 1200.0, loss: 0.7388, accuracy: 0.9142, val_loss: 1.1315, val_accuracy: 0.7468}
  - {step: 1350.0, loss: 0.7015, accuracy: 0.9217, val_loss: 1.1048, val_accuracy: 0.7384}
  - {step: 1500.0, loss: 0.6914, accuracy: 0.9298, val_loss: 1.1368, val_accuracy: 0.7595}
  - {step: 1650.0, loss: 0.6693, accuracy: 0.9407, val_loss: 1.1217, val_accuracy: 0.7426}
  - {step: 1800.0, loss: 0.6466, accuracy: 0.9436, val_loss: 1.1563, val_accuracy: 0.7637}
  - {step: 1950.0, loss: 0.6336, accuracy: 0.9475, val_loss: 1.1561, val_accuracy: 0.7342}
  - {step: 2100.0, loss: 0.6233, accuracy: 0.9532, val_loss: 1.1352, val_accuracy: 0.7806}
  - {step: 2250.0, loss: 0.6011, accuracy: 0.9582, val_loss: 1.1413, val_accuracy: 0.7553}
  - {step: 2400.0, loss: 0.5873, accuracy: 0.9587, val_loss: 1.1365, val_accuracy: 0.7932}
  - {step: 2550.0, loss: 0.5722, accuracy: 0.962, val_loss: 1.1304, val_accuracy: 0.7722}
  - {step: 2700.0, loss: 0.5785, accuracy: 0.9678, val_loss: 1.1187, val_accuracy: 0.7637}
  - {step: 2850.0, loss: 0.5598, accuracy: 0.969, val_loss: 1.1014, val_accuracy: 0.7637}
  - {step: 3000.0, loss: 0.5518, accuracy: 0.9692, val_loss: 1.1112, val_accuracy: 0.7679}
