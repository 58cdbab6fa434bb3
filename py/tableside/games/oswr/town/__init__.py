"""Town and downtime: what a hero has under way, the book's prices, the actions and the views."""
