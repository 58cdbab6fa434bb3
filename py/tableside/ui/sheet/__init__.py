"""The Sheet screen, its printed page, and guided creation."""
