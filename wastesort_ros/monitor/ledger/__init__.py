"""The record of every item, in SQLite."""
