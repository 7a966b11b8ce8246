"""An image in a form that every provider accepts, even ten in one request."""

import io
from functools import lru_cache

from PIL import Image, ImageOps

# The lowest limit on a request is Gemini's 20 MB. Ten of these are 13.4 MB in base64.
MAX_BYTES = 1_000_000
MAX_EDGE = 8000  # Claude refuses more
_SHRUNK_EDGE = 2560  # about the most that a provider looks at


@lru_cache(maxsize=20)  # every step of a turn sends its images again
def portable_image(data: bytes) -> bytes | None:
    """The image itself if it will do, else a JPEG. None if it is large and cannot be decoded."""
    try:
        with Image.open(io.BytesIO(data)) as image:
            is_small = len(data) <= MAX_BYTES and max(image.size) <= MAX_EDGE
            # Gemini takes no GIF. EXIF says which way is up, and often where the photo was taken.
            if is_small and image.format != "GIF" and not image.getexif():
                return data
            image.draft(None, (_SHRUNK_EDGE, _SHRUNK_EDGE))
            return _as_jpeg(ImageOps.exif_transpose(image))
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return data if len(data) <= MAX_BYTES else None


def _as_jpeg(image: Image.Image) -> bytes:
    if image.mode.startswith("I;16"):  # a scan's 16 bits would be clipped to white
        image = image.point(lambda value: value / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    edge = _SHRUNK_EDGE
    while True:
        image.thumbnail((edge, edge))
        page = Image.new("RGB", image.size, "white")
        page.paste(image, mask=image if image.mode == "RGBA" else None)
        page.save(saved := io.BytesIO(), "JPEG", quality=85)
        if saved.tell() <= MAX_BYTES:
            return saved.getvalue()
        edge = max(image.size) * 3 // 4
