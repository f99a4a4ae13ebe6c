"""When and how an arm stops, and why items ride past."""
