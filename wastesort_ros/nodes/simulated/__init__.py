"""The parts of the sim node."""
