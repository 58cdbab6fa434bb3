"""The Journal screen: the story, pages, and every roll."""
