"""A phone's tables: turning from one to another, joining one, and taking one from a backup."""
