class Undeliverable(Exception):
    """Another attempt would end the same way. The text names no address: it is logged."""
