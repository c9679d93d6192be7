"""The JSON API. It calls the same services, and shows the same sights, as the pages."""
