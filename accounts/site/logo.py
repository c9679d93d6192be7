"""Turns the owner's picture into icons. Only its pixels are kept, and nothing else of the file."""

from hashlib import sha256
from io import BytesIO
from typing import IO, TYPE_CHECKING

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from accounts.site.models import SiteIcon

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_MEGABYTES = 5
MAX_SIDE = 4096
FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
PAPER, CLEAR = "#faf5ea", "#0000"
ICONS = {
    # The side, the share of it that the picture fills, and the background.
    "icon": (96, 1.0, CLEAR),
    "icon-192": (192, 1.0, CLEAR),
    "icon-512": (512, 1.0, CLEAR),
    "apple-touch-icon": (180, 0.86, PAPER),  # iOS fills what is clear with black.
    "icon-maskable": (512, 0.56, PAPER),  # Android may crop it to a circle.
}


def icons_from(file: IO[bytes]) -> dict[str, bytes]:
    """Raises ValidationError."""
    data = file.read(MAX_MEGABYTES * 2**20 + 1)
    if len(data) > MAX_MEGABYTES * 2**20:
        message = gettext("The logo can have at most %(size)d MB.")
        raise ValidationError(message % {"size": MAX_MEGABYTES})
    picture = _decode(data)
    return {name: _icon(picture, *layout) for name, layout in ICONS.items()}


def store(icons: dict[str, bytes]) -> str:
    """Returns the digest for `SiteSettings.logo_digest`. No icons remove the logo."""
    SiteIcon.objects.all().delete()
    SiteIcon.objects.bulk_create(SiteIcon(name=name, png=png) for name, png in icons.items())
    return sha256(icons["icon-512"]).hexdigest()[:16] if icons else ""


def _decode(data: bytes) -> "Image":
    from PIL import Image, ImageOps  # noqa: PLC0415 - it is large, and rarely needed

    too_large = gettext("The logo can be at most %(side)d pixels wide and high.")
    try:
        picture: Image.Image = Image.open(BytesIO(data), formats=FORMATS)
        if max(picture.size) > MAX_SIDE:  # Known from the header, before any decoding.
            raise ValidationError(too_large % {"side": MAX_SIDE})
        ImageOps.exif_transpose(picture, in_place=True)
        if picture.mode == "I;16":  # Converting would turn nearly all of it white.
            picture = picture.point(lambda value: value / 257)
        picture = picture.convert("RGBA")
    except Image.DecompressionBombError:
        raise ValidationError(too_large % {"side": MAX_SIDE}) from None
    except (OSError, SyntaxError, ValueError):
        raise ValidationError(
            gettext("That file is damaged, or is not a PNG, JPEG, WebP or GIF picture.")
        ) from None
    picture.thumbnail((1024, 1024))
    return picture


def _icon(picture: "Image", side: int, share: float, background: str) -> bytes:
    from PIL import Image  # noqa: PLC0415

    scale = side * share / max(picture.size)
    width, height = (max(1, round(length * scale)) for length in picture.size)
    icon, file = Image.new("RGBA", (side, side), background), BytesIO()
    fitted = picture.resize((width, height), Image.Resampling.LANCZOS)
    icon.alpha_composite(fitted, ((side - width) // 2, (side - height) // 2))
    icon.save(file, "PNG")
    return file.getvalue()
