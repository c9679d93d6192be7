"""Computer players: one seat's sight in, an action out. No Django, clock or global randomness."""
