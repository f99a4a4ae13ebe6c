# The default: go on from a model, on the data set given as --data. The new model has that set's classes.
format_version: 1
base: effdl-fast
detector: {batch: 16, epochs: 100, steps: 1500, learning_rate: 0.0007, weight_decay: 0.05, patience: 5}
classifier: {batch: 32, epochs: 60, steps: 800, learning_rate: 0.001, weight_decay: 0.05, patience: 5}
expert: {batch: 128, steps: 600, learning_rate: 0.001, weight_decay: 0.05, patience: 5} # if the base has one
