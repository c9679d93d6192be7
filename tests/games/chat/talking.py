from uuid import uuid4

from django.urls import reverse

from games.models.chat import ChatMessage
from tests.support.matches import post_json


def say(match, seat, text, request_id=None):
    body = {"text": text, "request_id": request_id or uuid4().hex}
    return post_json(match.client(seat), match.url("chat_say"), body)


def read(match, seat):
    return match.client(seat).get(match.url("chat")).text


def report(match, seat, text):
    message = ChatMessage.objects.get(text=text)
    return match.client(seat).post(reverse("chat_report", args=[match.id, message.pk]))
