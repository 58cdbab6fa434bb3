"""Links, files and backups, going out and coming in."""
