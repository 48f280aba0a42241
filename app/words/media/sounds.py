"""From an uploaded sound to a word's recording.

Chrome records WebM, and Safari and phones record MP4. MP3 is what every browser can play.
"""

from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO

import av

from app.sentences import plural, sentence
from app.words.media import MAX_SECONDS, Media, UnusableFile, require_usable_size

_SAMPLES_A_SECOND = 32_000
_BITS_A_SECOND = 48_000
# No playlists, which would have FFmpeg open other files and addresses.
_FORMATS = "aac,aiff,amr,asf,caf,flac,matroska,mov,mp3,ogg,wav"
_NOT_A_SOUND = sentence("This is not a sound, or it is damaged. Choose an MP3, M4A, WAV or Ogg.")


def as_recording(content: bytes) -> Media:
    require_usable_size(content)
    frames = _within_limit(_frames_of(content))
    if not frames:
        raise UnusableFile(_NOT_A_SOUND)
    return Media(_as_mp3(frames), "audio/mpeg")


def _frames_of(content: bytes) -> Iterator[av.AudioFrame]:
    """Only the sound, in one channel. Its tags, which may tell the word, are left behind."""
    resampler = av.AudioResampler("s16p", "mono", _SAMPLES_A_SECOND)
    options = {"format_whitelist": _FORMATS}
    try:
        with av.open(BytesIO(content), "r", options=options, metadata_errors="ignore") as file:
            for packet in file.demux(file.streams.audio[0]) if file.streams.audio else ():
                # Many an MP3 ends in a tag or half a frame, which players skip too.
                with suppress(av.InvalidDataError):
                    for frame in packet.decode():
                        frame.pts = None  # a recorder's clock may start anywhere
                        yield from resampler.resample(frame)
    except (av.FFmpegError, ValueError, OSError):
        raise UnusableFile(_NOT_A_SOUND) from None


def _within_limit(frames: Iterator[av.AudioFrame]) -> list[av.AudioFrame]:
    """Stops reading at the limit, since a small file can hold hours."""
    kept, samples = [], 0
    for frame in frames:
        kept.append(frame)
        samples += frame.samples
        if samples > MAX_SECONDS * _SAMPLES_A_SECOND:
            reason = plural(
                "A word’s sound can last at most %(num)s second.",
                "A word’s sound can last at most %(num)s seconds.",
                MAX_SECONDS,
            )
            raise UnusableFile(reason)
    return kept


def _as_mp3(frames: list[av.AudioFrame]) -> bytes:
    mp3 = BytesIO()
    with av.open(mp3, "w", format="mp3", options={"id3v2_version": "0"}) as file:
        stream = file.add_stream("mp3", _SAMPLES_A_SECOND, layout="mono", bit_rate=_BITS_A_SECOND)
        for frame in (*frames, None):  # None asks for what the encoder still holds
            file.mux(stream.encode(frame))
    return mp3.getvalue()
