"""A page as its reader sees it."""

import re
from html import unescape


def text_at(client, url):
    """Without markup, and with single spaces."""
    response = client.get(url)
    assert response.status_code == 200
    html = re.sub(r"</?(?:bdi|strong)\b[^>]*>", "", response.text)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())
