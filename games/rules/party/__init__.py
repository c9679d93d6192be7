"""Code Stack! for a room: the site deals, everyone solves at once, and a host leads."""
