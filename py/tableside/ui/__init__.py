"""The kit that every screen is drawn with, the controller, and a folder for each screen."""
