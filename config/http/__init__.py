"""What every request passes on its way in, and the answers when it can't be served."""
