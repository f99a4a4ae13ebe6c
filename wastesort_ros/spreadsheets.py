"""Text for a CSV file that a spreadsheet will open."""

FORMULA_STARTS = tuple("=+-@\t\r")


def as_text(value: str) -> str:
    """Quote what a spreadsheet would run as a formula."""
    return f"'{value}" if value.lstrip(" ").startswith(FORMULA_STARTS) else value
