"""Language, time zone and look, and the profile page that sets them."""
