"""The Town screen: what a character does between adventures."""
