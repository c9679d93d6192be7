"""Groups: founding, joining, the owner's tools. `puzzles.groups` has their days and seasons."""
