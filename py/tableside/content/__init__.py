"""What a table looks things up in: packs and their library, random tables, topics and search."""
