"""From an uploaded picture to a picture clue."""

from io import BytesIO

from PIL import Image, ImageOps

from app.sentences import Sentence, sentence
from app.words.media import Media, UnusableFile, require_usable_size

LONGEST_SIDE = 900
MAX_MEGAPIXELS = 65
# Only a JPEG can be shrunk as it is read. Any other kind must fit in memory whole.
MAX_MEGAPIXELS_READ_WHOLE = 25

_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "AVIF", "BMP")
_HEIC_BRANDS = (b"ftyphei", b"ftyphev", b"ftypmif1", b"ftypmsf1")


def as_picture_clue(content: bytes) -> Media:
    require_usable_size(content)
    try:
        picture = _small_and_upright(Image.open(BytesIO(content), formats=_FORMATS))
    except UnusableFile:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise _too_many_pixels(MAX_MEGAPIXELS) from None
    except (OSError, SyntaxError, ValueError, RuntimeError):  # each format has its own way to fail
        raise UnusableFile(_why_unreadable(content)) from None
    # Only pixels reach a new sheet, so a photo's place, time and caption are left behind.
    sheet, jpeg = Image.new("RGB", picture.size, "white"), BytesIO()
    sheet.paste(picture, mask=picture)
    sheet.save(jpeg, "JPEG", quality=82, optimize=True)
    return Media(jpeg.getvalue(), "image/jpeg")


def _small_and_upright(picture: Image.Image) -> Image.Image:
    _require_at_most(MAX_MEGAPIXELS, picture)
    picture.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
    _require_at_most(MAX_MEGAPIXELS_READ_WHOLE, picture)
    ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode == "I;16":  # a scanner's greys, which converting alone would turn white
        picture = picture.point(lambda grey: grey / 256)
    picture = picture.convert("RGBA")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return picture


def _require_at_most(megapixels: int, picture: Image.Image) -> None:
    if picture.width * picture.height > megapixels * 10**6:
        raise _too_many_pixels(megapixels)


def _too_many_pixels(limit: int) -> UnusableFile:
    reason = sentence(
        "This picture has more than %(limit)s megapixels. Choose a smaller copy.", limit=limit
    )
    return UnusableFile(reason)


def _why_unreadable(content: bytes) -> Sentence:
    if content[4:].startswith(_HEIC_BRANDS):
        return sentence(
            "This is a HEIC photo, which cannot be read here. Choose it on the phone itself, "
            "save it as a JPEG, or take a screenshot of it."
        )
    if b"<svg" in content[:2000]:
        return sentence("An SVG drawing cannot be used. Save it as a PNG, or take a screenshot.")
    return sentence("This is not a picture, or it is damaged. Choose a JPEG, PNG, GIF or WebP.")
