"""Code Stack!: towers of coloured stones, each standing for a few letters."""
