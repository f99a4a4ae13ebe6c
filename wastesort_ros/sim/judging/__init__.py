"""Watch a run, score it and write its reports."""
