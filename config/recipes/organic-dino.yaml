# Organic or recyclable, from frozen DINOv2 features. See docs/companions.md.
format_version: 1
credits:
  - DINOv2, Meta AI, Apache 2.0
companion:
  size: 140
  frozen: {backbone: vit_base_patch14_reg4_dinov2.lvd142m}
  head_penalty: 2 # strong, so that it learns what the classes share and not each search term
  max_per_label: 2000
  schedule: {optimiser: adam, learning_rate: 0.0001, weight_decay: 0, batch: 256, steps: 1000}
