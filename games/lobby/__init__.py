"""How a match comes about: its waiting room, listings, pairing, challenges and rematches."""
