"""First-start set-up for ./run. It runs on the system's Python, so it keeps to the 3.9 standard library."""
