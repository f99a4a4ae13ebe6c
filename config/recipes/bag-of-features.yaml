# Bhandari's bag of features, with SIFT in place of SURF. See docs/companions.md.
format_version: 1
companion:
  size: 128
  bag: {words: 500, kernel: rbf}
  cost: 10
