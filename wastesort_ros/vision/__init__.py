"""Run a model on pictures: detect and classify."""
