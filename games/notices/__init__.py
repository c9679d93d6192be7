"""What players are told: the inbox, the kinds of notice, and delivery by mail and push."""
