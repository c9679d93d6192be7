"""The rules, in plain Python: no Django, clock, file or global randomness."""
