"""What players may be called."""
