"""Camera geometry, belt motion and tracking."""
