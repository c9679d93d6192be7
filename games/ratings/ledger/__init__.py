"""Every write to ratings, histories and tallies. `entries` is the way in; the rest serves it."""
