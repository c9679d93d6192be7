from channels.testing import HttpCommunicator

from config.http.request_size import LimitRequestSize


async def test_an_oversized_upload_is_told_the_limit_that_the_form_names():
    headers = [(b"content-length", b"60000000"), (b"accept", b"text/html")]
    upload = HttpCommunicator(
        LimitRequestSize(None), "POST", "/admin/games/wordlist/add/", headers=headers
    )
    response = await upload.get_response()
    assert (response["status"], response["body"]) == (413, b"The file is larger than 50 MB.")
