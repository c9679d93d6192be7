"""The tray's nine cells, numbered by rows, and which of them touch."""

SIDE = 3
CELLS = range(SIDE * SIDE)
MIDDLE = 4
STAR = "*"
SHORTEST_WORD = 3

Path = tuple[int, ...]


def touch(first: int, second: int) -> bool:
    """
    >>> touch(0, 4), touch(2, 3), touch(4, 4)
    (True, False, False)
    """
    rows, columns = first // SIDE - second // SIDE, first % SIDE - second % SIDE
    return max(abs(rows), abs(columns)) == 1
