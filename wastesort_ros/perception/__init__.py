"""From a frame to sightings: items with a track, a name, a place and a grasp point."""
