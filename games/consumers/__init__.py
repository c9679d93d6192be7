"""Sockets. They carry no secrets, because logging out does not close them."""
