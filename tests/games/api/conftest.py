import json
from uuid import uuid4

import pytest
from django.test import Client

from games.api import tokens
from tests.support.matches import account


class Caller:
    def __init__(self, name):
        self.user = account(name)
        self.token = tokens.issue(self.user, "test")
        headers = {"authorization": f"Bearer {self.token}"}
        self.client = Client(enforce_csrf_checks=True, headers=headers)

    def get(self, path):
        return self.client.get(f"/api/v1/{path}")

    def post(self, path, body):
        body = body if isinstance(body, bytes) else json.dumps(body)
        return self.client.post(f"/api/v1/{path}", body, content_type="application/json")

    def act(self, path, action, **overrides):
        prompt = self.get(path).json()["prompt"]
        move = {"prompt_id": prompt and prompt["id"], "request_id": uuid4().hex, "action": action}
        return self.post(f"{path}/actions", move | overrides)


@pytest.fixture
def ada(db):
    return Caller("Ada")


@pytest.fixture
def ben(db):
    return Caller("Ben")


@pytest.fixture
def cem(db):
    return Caller("Cem")
