"""Taking in what comes from another phone."""
