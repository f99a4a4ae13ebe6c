"""Train the companions under their papers' protocols and on leak-free splits, and tabulate the scores."""
