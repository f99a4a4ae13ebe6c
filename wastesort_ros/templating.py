"""The templates for SDF and reports. Every value is escaped, so a user's text stays text."""

import jinja2

from wastesort_ros.colours import label_colour

TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("wastesort_ros"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters["colour"] = lambda label: "#" + bytes(label_colour(label)[::-1]).hex()
