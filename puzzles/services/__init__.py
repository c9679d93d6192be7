"""Every write to puzzles and attempts, and the questions that pages ask about them."""
