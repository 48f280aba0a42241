from io import BytesIO

import av
import pytest
from PIL import Image

from app.words.media import UnusableFile
from app.words.media.photos import as_picture_clue
from app.words.media.sounds import as_recording
from tests.support.media import photo, sound


def remade(content):
    clue = as_picture_clue(content)
    assert clue.content_type == "image/jpeg"
    assert b"otter" not in clue.content
    return Image.open(BytesIO(clue.content), formats=["JPEG"])


@pytest.mark.parametrize(
    ("given", "seen"),
    [
        *(({"kind": kind}, (255, 0, 0)) for kind in ("JPEG", "PNG", "GIF", "WEBP", "AVIF", "BMP")),
        ({"progressive": True}, (255, 0, 0)),
        ({"mode": "CMYK", "colour": (0, 255, 255, 0)}, (255, 0, 0)),
        (
            {"kind": "MPO", "save_all": True, "append_images": [Image.new("RGB", (9, 9))]},
            (255, 0, 0),
        ),
        ({"kind": "PNG", "mode": "RGBA", "colour": (0, 0, 0, 0)}, (255, 255, 255)),
        ({"kind": "PNG", "mode": "P", "colour": 0, "transparency": 0}, (255, 255, 255)),
        ({"kind": "PNG", "mode": "I;16", "colour": 32768}, (128, 128, 128)),
        ({"kind": "PNG", "mode": "1", "colour": 0}, (0, 0, 0)),
    ],
)
def test_a_picture_keeps_its_look_and_loses_its_metadata(given, seen):
    picture = remade(photo(**given))
    assert picture.getpixel((30, 20)) == pytest.approx(seen, abs=6)
    assert not picture.getexif()


def test_a_phones_photo_is_made_small_and_turned_upright():
    assert remade(photo(size=(4032, 3024), turned=6)).size == (675, 900)


def claiming_to_be(width, height):
    """A BMP states its size with no checksum."""
    content = photo("BMP")
    return content[:18] + width.to_bytes(4, "little") + height.to_bytes(4, "little") + content[26:]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "empty"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (b"\0\0\0\x18ftypmif1\0\0\0\0mif1heic", "HEIC"),
        (b'<?xml version="1.0"?><svg/>', "SVG"),
        (b"%PDF-1.7", "not a picture"),
        (photo(size=(400, 400))[:1500], "damaged"),
        (photo("PNG")[:-40], "damaged"),
        (claiming_to_be(6000, 6000), "25 megapixels"),
        (claiming_to_be(10_000, 10_000), "65 megapixels"),
        (claiming_to_be(60_000, 60_000), "65 megapixels"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_picture_that_cannot_be_used_is_told_why(content, reason):
    with pytest.raises(UnusableFile, match=reason):
        as_picture_clue(content)


@pytest.mark.parametrize(
    "given",
    [
        pytest.param({"kind": "webm", "codec": "libopus", "live": "1"}, id="Chrome"),
        pytest.param({"kind": "ogg", "codec": "libopus"}, id="Firefox and WhatsApp"),
        pytest.param({"kind": "mp4", "codec": "aac", "movflags": "empty_moov"}, id="Safari"),
        pytest.param({"kind": "ipod", "codec": "aac", "layout": "stereo"}, id="a voice memo"),
        pytest.param({"kind": "ipod", "codec": "alac"}, id="a lossless voice memo"),
        pytest.param({"kind": "asf", "codec": "pcm_s16le"}, id="old Windows"),
        pytest.param({"kind": "mp3", "codec": "mp3", "rate": 44_100}, id="MP3"),
        pytest.param({"kind": "flac", "codec": "flac"}, id="FLAC"),
        pytest.param({"rate": 8000}, id="WAV"),
    ],
)
def test_a_sound_becomes_an_mp3_with_no_tags(given):
    recording = as_recording(sound(**given))
    assert recording.content_type == "audio/mpeg"
    assert b"otter" not in recording.content
    with av.open(BytesIO(recording.content)) as file:
        assert (file.format.name, file.metadata) == ("mp3", {})
        frames = list(file.decode(audio=0))
    assert sum(it.samples / it.sample_rate for it in frames) == pytest.approx(0.5, abs=0.08)
    loudest = max(max(memoryview(it.planes[0]).cast("f")[: it.samples]) for it in frames)
    assert loudest > 0.15


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b"", "empty"),
        (lambda: bytes(25 * 2**20 + 1), "25 MB"),
        (photo, "not a sound"),
        (lambda: b"otter, vole", "not a sound"),
        (lambda: b"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\notter.mp3\n", "not a sound"),
        (lambda: sound("ipod", "aac")[:300], "damaged"),
        (lambda: sound(seconds=31, rate=1000), "30 seconds"),
    ],
)
def test_a_sound_that_cannot_be_used_is_told_why(make, reason):
    with pytest.raises(UnusableFile, match=reason):
        as_recording(make())


def test_an_mp3_with_something_else_at_its_end_is_taken():
    ends_badly = sound("mp3", "mp3") + b"LYRICSBEGIN otter " * 100
    assert len(as_recording(ends_badly).content) > 3000
