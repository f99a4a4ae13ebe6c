"""Show the cell to people."""
