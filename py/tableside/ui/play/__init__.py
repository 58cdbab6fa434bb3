"""The Play screen, and the dialogs that set up or change a roll."""
