"""Data sets, training and export."""

from wastesort_ros import networks  # noqa: F401 (takes ultralytics offline before anything imports it)
