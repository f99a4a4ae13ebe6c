"""Run a scenario over seeds and a grid of settings."""
