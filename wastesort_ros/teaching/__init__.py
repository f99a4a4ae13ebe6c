"""Add classes to a model, or refine them, from a few pictures. None of it needs torch."""
