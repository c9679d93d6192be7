"""Pages of parties and big screens."""
