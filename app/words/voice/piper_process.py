"""The program that holds a Piper voice. `speaker.py` starts it, with the voice's file.

For each line of JSON text that it reads, it writes the size of an MP3 on a line, then the MP3.
"""

import io
import json
import os
import sys

# Pupils hear each word once, and some devices swallow the first moment of a sound.
_SILENCE_SECONDS = 0.25
_NICENESS = 5


def main(model: str) -> None:
    # Imported here, because the voice extra may not be installed.
    import numpy
    import soundfile
    from piper import PiperVoice

    if sys.platform != "win32":
        os.nice(_NICENESS)  # guesses come first
    voice = PiperVoice.load(model)
    rate = voice.config.sample_rate
    silence = numpy.zeros(int(rate * _SILENCE_SECONDS), dtype=numpy.float32)
    for line in sys.stdin:
        parts = [silence]
        for spoken in voice.synthesize(json.loads(line)):
            parts += [spoken.audio_float_array, silence]
        mp3 = io.BytesIO()
        soundfile.write(mp3, numpy.concatenate(parts), rate, format="MP3")
        sys.stdout.buffer.write(b"%d\n%b" % (len(mp3.getvalue()), mp3.getvalue()))
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main(sys.argv[1])
