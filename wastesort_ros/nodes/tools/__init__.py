"""The commands that join or feed a running cell."""
