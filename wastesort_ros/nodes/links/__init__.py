"""A node's side of the camera, the detector, the arms, MoveIt and the live view."""
