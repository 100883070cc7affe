"""The report's sections. Each sentence is derived from the figures, and is true for any list."""
