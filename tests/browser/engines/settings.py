"""A `PreparedSite` whose pages load watch.js: WebKit's driver reports no page errors itself."""

from pathlib import Path

from django.http import HttpResponse

from tests import prepared_settings

globals().update({name: value for name, value in vars(prepared_settings).items() if name.isupper()})

# Before compression, which comes last on a response's way out.
MIDDLEWARE = [*prepared_settings.MIDDLEWARE, f"{__name__}.watch_pages"]


def watch_pages(get_response):
    def middleware(request):
        if request.path == "/watch.js":
            script = Path(__file__).with_name("watch.js").read_text()
            return HttpResponse(script, content_type="text/javascript")
        response = get_response(request)
        if not response.streaming:
            watched = b'<head><script src="/watch.js"></script>'
            response.content = response.content.replace(b"<head>", watched, 1)
        return response

    return middleware
