"""How the nodes are named, set, started and joined. None of it needs ROS."""
