"""What is on the belt and in the bins."""
