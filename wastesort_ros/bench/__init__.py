"""What `wastesort bench` measures."""
