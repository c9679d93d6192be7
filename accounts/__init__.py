"""Who is playing: accounts, guests and their preferences."""
