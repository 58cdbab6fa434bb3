"""Setting a roll up, making it, and amending it, alone or as a group."""
