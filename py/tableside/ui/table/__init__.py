"""The Table screen, its group rolls and its dialogs."""
