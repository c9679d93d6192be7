"""How notices leave the site: by mail and by web push, through rows that a sweep retries."""
