"""Who is at the table, its game nights, and what is owed there."""
