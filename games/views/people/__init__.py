"""Finding people: the lobby, challenges, rematches, search, follow and block."""
