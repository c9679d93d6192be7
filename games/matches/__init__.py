"""A match from its first move to its last: the referee, clocks, sights and sockets."""
