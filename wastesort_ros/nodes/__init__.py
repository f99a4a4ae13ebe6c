"""Thin rclpy shells and message conversion."""
