import logging

from django.urls import ResolverMatch

from config.monitoring.log_filters import HidePaths


def test_a_failed_request_is_logged_by_its_route_without_its_token(rf):
    request = rf.get("/join/s3cret/")
    request.resolver_match = ResolverMatch(print, (), {}, route="join/<token>/")
    record = logging.makeLogRecord(
        {"msg": "%s: %s", "args": ("Internal Server Error", request.path), "request": request}
    )
    assert HidePaths().filter(record)
    assert record.getMessage() == "Internal Server Error: /join/<token>/"
