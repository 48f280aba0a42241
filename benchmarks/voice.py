"""How many of a voice's words are understood: python -m benchmarks.voice MODEL.onnx [WORDS]

Each English word is said alone, and in the sentence that pupils hear. Whisper writes down what it
hears, and the word is understood if that is the last word written. So "sea" for "see" is a miss.
Needs the voice extra, and `pip install torch transformers`.
"""

import re
import sys
from io import BytesIO
from pathlib import Path
from random import Random

import av
import numpy
import torch
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from app.terminal.tables import table
from app.words.builtin import builtin_lists
from app.words.voice.phrases import word_phrase
from app.words.voice.speaker import speaker

RECOGNISER = "openai/whisper-tiny"
RATE = 16_000  # the only one that Whisper takes
LIST = "en-easy"


def samples_of(mp3: bytes) -> numpy.ndarray:
    resampler = av.AudioResampler("flt", "mono", RATE)
    with av.open(BytesIO(mp3)) as file:
        frames = [it for frame in file.decode(audio=0) for it in resampler.resample(frame)]
    return numpy.concatenate([frame.to_ndarray()[0] for frame in frames])


class Listener:
    def __init__(self) -> None:
        self.processor = WhisperProcessor.from_pretrained(RECOGNISER)
        self.model = WhisperForConditionalGeneration.from_pretrained(RECOGNISER)

    def last_word_in(self, mp3: bytes) -> str:
        features = self.processor(samples_of(mp3), sampling_rate=RATE, return_tensors="pt")
        tokens = self.model.generate(**features, language="en", max_new_tokens=12)
        written = self.processor.batch_decode(tokens, skip_special_tokens=True)[0]
        return "".join(re.findall(r"\w+", written.lower())[-1:])


def main(model: str, count: str = "60") -> None:
    torch.set_num_threads(1)
    word_list = builtin_lists()[LIST]
    words = [word_list.word_of(it) for it in Random(0).sample(word_list.entries, int(count))]
    with speaker(Path(model)) as say:
        clips = {
            "alone": [say(f"{word.text}.") for word in words],
            "in the sentence": [say(word_phrase(word).text) for word in words],
        }
    listener = Listener()
    rows: list[list[str | int]] = []
    for way, mp3s in clips.items():
        heard = zip(words, map(listener.last_word_in, mp3s), strict=True)
        misses = [f"{word.text} as {it or '?'}" for word, it in heard if it != word.text.lower()]
        print(f"Misheard {way}: {', '.join(misses)}\n")
        rows.append([way, len(words) - len(misses), sum(map(len, mp3s)) // len(mp3s)])
    print(table(["Said", f"Understood, of {len(words)}", "Bytes a clip"], rows))


if __name__ == "__main__":
    main(*sys.argv[1:])
