"""Pictures and sounds such as teachers upload, each with the word in its metadata."""

from array import array
from io import BytesIO
from math import sin

import av
from PIL import ExifTags, Image


def photo(kind="JPEG", size=(60, 40), colour="red", mode="RGB", turned=1, **options):
    exif, file = Image.Exif(), BytesIO()
    exif[ExifTags.Base.ImageDescription], exif[ExifTags.Base.Orientation] = "otter", turned
    Image.new(mode, size, colour).save(file, kind, exif=exif, comment=b"otter", **options)
    return file.getvalue()


def sound(kind="wav", codec="pcm_s16le", seconds=0.5, rate=48_000, layout="mono", **options):
    file = BytesIO()
    with av.open(file, "w", format=kind, options=options) as container:
        container.metadata["title"] = "otter"
        stream = container.add_stream(codec, rate, layout=layout)
        frame = av.AudioFrame("s16", "mono", int(seconds * rate))
        frame.planes[0].update(array("h", (int(9000 * sin(at / 9)) for at in range(frame.samples))))
        frame.sample_rate, frame.pts = rate, 0
        container.mux(stream.encode(frame) + stream.encode(None))
    return file.getvalue()


def as_file(content):
    return BytesIO(content), "otter.file"


def open_word(teacher, word):
    """From a list's page, press the picture button in a word's row."""
    key = teacher.page.one(f"[name=word][value='{word}']")["id"].removeprefix("word-")
    return teacher.press(f"#buttons-{key} button")


def list_with_uploads(teacher, words="otter - swims", **settings):
    """Its first word, otter, has a photo and a recording. Returns the list's id."""
    path = teacher.make_list(words, **settings).path
    open_word(teacher, "otter")
    teacher.press("#done", picture_file=as_file(photo()), sound_file=as_file(sound()))
    return path.removeprefix("/lists/")
