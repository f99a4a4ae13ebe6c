format_version: 3
labels: [cardboard, glass, metal, paper, plastic, trash]
added: {}
detector:
  width: 0.0625
  head_width: 0.125
  size: 192
  photo_size: null
  branches: [vgg, squeezenet, nasnet, mobilenetv4_conv_small.e2400_r224_in1k]
  fusion: entropy
  graph_layers: 2
  guesses: true
  dropout: 0.0
detector_input: [224, 160]
classifier:
  width: 0.0625
  head_width: 0.25
  size: 96
  photo_size: 192
  branches: [vgg, squeezenet, nasnet, mobilenetv3_large_100.ra_in1k]
  fusion: entropy
  graph_layers: 2
  guesses: false
  dropout: 0.1
expert: {backbone: vit_large_patch14_reg4_dinov2.lvd142m, channels: 3072, size: 140, photo_size: 224, features: 96,
  dropout: 0.2}
presence: [1.618, 0.516]
trusted: 0.7
guesses:
  temperature: 1.13
  gains: [1.0, 1.0]
boxes:
  temperature: 1.0
  gains: [0.5367, 0.7508]
photos:
  temperature: 0.893
  gains: [0.448, 1.2731]
shares: effdl-fast
sha256: {classifier.bin: 35842e8985eab275a11544a36e446ce45c8f7736e25a2bc725f9e3215320dc44, classifier.safetensors: 1bbdbb24be9ae051d2e87be4ad9679019a7aed1da748511a78cfeb0821663258,
  classifier.xml: f25ccf82e1c93caf0d147ff644301b3b05c740cbbc0b1f8be61a65c814bcdf74, detector.bin: e729199f2781f202e54d47e50eb6dbc581abb7bf4f64c291b7ffa3eba0dc80d7,
  detector.safetensors: 928b757498e79e48ec7fd0aa61c3ed6fd4d8fd1d6a411c4b0b28b436e2594836, detector.xml: 1ad59c667436be66caaeb999256c16eb31d7d60a3894e8e1d41684a654944b97,
  expert.bin: 099f1e5488cfb57781e6e32e78e6d4c4b008ee45ead0c9b9e682dd99ddb9c298, expert.safetensors: 11ffa68d93a4f838103c548cbf0408e7e710300837d1aa893a81e0545e6abe99,
  expert.xml: 2871a7f5a727394e71f2931498ef900d42b357b24ecb775df905be2c8d97fe73, memory.npz: 337dda3169d77c63c40fa8469185a7de2b9122bc1faa2fb593970d50f2baef1e}
credits: ['lab trash v2.0, Kaitlyn Fichtner, Roboflow Universe, CC BY 4.0; paper boxes are model-labelled', 'TrashNet,
    Gary Thung and Mindy Yang, MIT; boxes are model-labelled', 'GARBAGE CLASSIFICATION 3, material-identification,
    Roboflow Universe, CC BY 4.0; without its TrashNet copies', simulated frames from `wastesort scenes`, simulated
    frames whose items wear TrashNet's training photos, 'Caltech 101, Fei-Fei Li, Marco Andreetto, Marc''Aurelio
    Ranzato and Pietro Perona, CC BY 4.0', 'MobileNetV3 and MobileNetV4 weights from timm, Ross Wightman, Apache
    2.0, pretrained on ImageNet-1k', 'distilled from DINOv2, Meta AI, Apache 2.0', 'DINOv2, Meta AI, Apache 2.0']
validation: {belt top-1: 0.95, trashnet top-1: 0.949, sim top-1: 0.989, sim-photos top-1: 0.723, outliers mean score: 0.281}
history:
  expert:
  - {step: 75.0, loss: 0.9231, accuracy: 0.7669, val_loss: 0.8382, val_accuracy: 0.8288}
  - {step: 150.0, loss: 0.5442, accuracy: 0.9411, val_loss: 0.7859, val_accuracy: 0.844}
  - {step: 225.0, loss: 0.5051, accuracy: 0.9564, val_loss: 0.7768, val_accuracy: 0.8365}
  - {step: 300.0, loss: 0.471, accuracy: 0.9662, val_loss: 0.7013, val_accuracy: 0.8757}
  - {step: 375.0, loss: 0.4486, accuracy: 0.9799, val_loss: 0.7182, val_accuracy: 0.8652}
  - {step: 450.0, loss: 0.4347, accuracy: 0.9816, val_loss: 0.737, val_accuracy: 0.8534}
  - {step: 525.0, loss: 0.4313, accuracy: 0.9844, val_loss: 0.7007, val_accuracy: 0.8705}
  - {step: 600.0, loss: 0.4264, accuracy: 0.9884, val_loss: 0.772, val_accuracy: 0.8467}
  - {step: 675.0, loss: 0.4198, accuracy: 0.9896, val_loss: 0.7257, val_accuracy: 0.8719}
  - {step: 750.0, loss: 0.4085, accuracy: 0.9934, val_loss: 0.6794, val_accuracy: 0.879}
  - {step: 825.0, loss: 0.4119, accuracy: 0.9917, val_loss: 0.6949, val_accuracy: 0.8776}
  - {step: 900.0, loss: 0.4045, accuracy: 0.9946, val_loss: 0.6622, val_accuracy: 0.8901}
  - {step: 975.0, loss: 0.4015, accuracy: 0.9937, val_loss: 0.6939, val_accuracy: 0.8828}
  - {step: 1050.0, loss: 0.3937, accuracy: 0.9976, val_loss: 0.6808, val_accuracy: 0.8805}
  - {step: 1125.0, loss: 0.3859, accuracy: 0.9981, val_loss: 0.6614, val_accuracy: 0.8855}
  - {step: 1200.0, loss: 0.383, accuracy: 0.9992, val_loss: 0.6525, val_accuracy: 0.8895}
  - {step: 1275.0, loss: 0.3823, accuracy: 0.9992, val_loss: 0.6719, val_accuracy: 0.8853}
  - {step: 1350.0, loss: 0.388, accuracy: 1.0, val_loss: 0.6547, val_accuracy: 0.8926}
  - {step: 1425.0, loss: 0.3763, accuracy: 0.9998, val_loss: 0.6596, val_accuracy: 0.887}
  - {step: 1500.0, loss: 0.383, accuracy: 0.9999, val_loss: 0.6564, val_accuracy: 0.8868}
  detector:
  - {step: 300.0, loss: 6.4309}
  - {step: 600.0, loss: 5.5566}
  - {step: 900.0, loss: 5.3259}
  - {step: 1200.0, loss: 5.1384}
  - {step: 1500.0, loss: 5.0594}
  - {step: 1800.0, loss: 4.9301}
  - {step: 2100.0, loss: 4.7603, val_loss: 6.2799}
  - {step: 2400.0, loss: 4.725, val_loss: 6.1565}
  - {step: 2700.0, loss: 4.6742, val_loss: 6.3185}
  - {step: 3000.0, loss: 4.6849, val_loss: 6.3146}
  - {step: 3300.0, loss: 4.616, val_loss: 6.0478}
  - {step: 3600.0, loss: 4.555, val_loss: 6.1981}
  - {step: 3900.0, loss: 4.4313, val_loss: 5.9714}
  - {step: 4200.0, loss: 4.3855, val_loss: 5.8283}
  - {step: 4500.0, loss: 4.2533, val_loss: 5.5354}
  - {step: 4800.0, loss: 4.2266, val_loss: 5.6973}
  - {step: 5100.0, loss: 4.1426, val_loss: 5.6391}
  - {step: 5400.0, loss: 4.0434, val_loss: 5.7368}
  - {step: 5700.0, loss: 4.0102, val_loss: 5.5857}
  - {step: 6000.0, loss: 3.9357, val_loss: 5.5683}
  classifier:
  - {step: 250.0, loss: 2.6489, accuracy: 0.6647, val_loss: 1.0067, val_accuracy: 0.7371}
  - {step: 500.0, loss: 2.0421, accuracy: 0.8096, val_loss: 0.947, val_accuracy: 0.7743}
  - {step: 750.0, loss: 1.8559, accuracy: 0.8507, val_loss: 0.9509, val_accuracy: 0.7706}
  - {step: 1000.0, loss: 1.7409, accuracy: 0.8738, val_loss: 0.8137, val_accuracy: 0.8391}
  - {step: 1250.0, loss: 1.6671, accuracy: 0.8887, val_loss: 0.8388, val_accuracy: 0.8189}
  - {step: 1500.0, loss: 1.5929, accuracy: 0.9029, val_loss: 0.8429, val_accuracy: 0.804}
  - {step: 1750.0, loss: 1.5421, accuracy: 0.91, val_loss: 0.8547, val_accuracy: 0.8097}
  - {step: 2000.0, loss: 1.4918, accuracy: 0.9205, val_loss: 0.8522, val_accuracy: 0.8154}
  - {step: 2250.0, loss: 1.4638, accuracy: 0.923, val_loss: 0.8004, val_accuracy: 0.8362}
  - {step: 2500.0, loss: 1.4318, accuracy: 0.9315, val_loss: 0.8309, val_accuracy: 0.8341}
  - {step: 2750.0, loss: 1.4169, accuracy: 0.9291, val_loss: 0.8809, val_accuracy: 0.8175}
  - {step: 3000.0, loss: 1.3552, accuracy: 0.9413, val_loss: 0.8084, val_accuracy: 0.8372}
  - {step: 3250.0, loss: 1.3128, accuracy: 0.9455, val_loss: 0.8081, val_accuracy: 0.8336}
  - {step: 3500.0, loss: 1.2566, accuracy: 0.9577, val_loss: 0.8037, val_accuracy: 0.8382}
  - {step: 3750.0, loss: 1.2288, accuracy: 0.9643, val_loss: 0.8063, val_accuracy: 0.8419}
  - {step: 4000.0, loss: 1.184, accuracy: 0.9674, val_loss: 0.7592, val_accuracy: 0.8551}
  - {step: 4250.0, loss: 1.1678, accuracy: 0.9717, val_loss: 0.789, val_accuracy: 0.8518}
  - {step: 4500.0, loss: 1.1317, accuracy: 0.9757, val_loss: 0.7734, val_accuracy: 0.8575}
  - {step: 4750.0, loss: 1.1211, accuracy: 0.9756, val_loss: 0.7548, val_accuracy: 0.8583}
  - {step: 5000.0, loss: 1.0934, accuracy: 0.9812, val_loss: 0.7563, val_accuracy: 0.8629}
