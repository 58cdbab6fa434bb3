"""What surrounds the screens: the stored session, navigation, drawing, dialogs, settings."""
