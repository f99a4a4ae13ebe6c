"""Gazebo, and the belt, camera, arms and cups in it."""
