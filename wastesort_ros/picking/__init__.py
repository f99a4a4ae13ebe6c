"""From sightings to arm motion: targets, their order, the paths, and when to stop."""
