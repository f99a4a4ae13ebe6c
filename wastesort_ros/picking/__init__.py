"""Grasp points, scheduling and arm motion."""
