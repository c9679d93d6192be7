"""What there is to learn from a finished match or daily run."""
