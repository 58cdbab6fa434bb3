"""The two sides of a fight, its rounds, and the foes' attacks."""
