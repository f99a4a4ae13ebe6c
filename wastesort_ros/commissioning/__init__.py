"""Bring a real cell into service: calibrate it, and find what is wrong with it."""
