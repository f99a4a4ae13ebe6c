"""Score a model on a data set, and show the result as one page."""
