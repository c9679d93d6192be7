"""The one shape in which a refusal reaches a script. It lies here for every app to use."""

from django.http import JsonResponse


def refusal_json(code: str, message: object, status: int, **more: str) -> JsonResponse:
    """The code is for programs, and the message for people."""
    return JsonResponse({"code": code, "message": str(message), **more}, status=status)
