"""The items of a run, from its seed."""
