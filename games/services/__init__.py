"""Every write to matches and dictionaries, and the guarded ways to read them."""
