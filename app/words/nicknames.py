"""Names for rooms where pupils do not type their own."""

import secrets
from collections.abc import Callable, Container
from itertools import product

from app.sentences import Sentence, sentence

Translate = Callable[[Sentence], str]

# Translators: kind words that fit any of the animals below, so choose those all of one gender.
_QUALITIES = sentence(
    "Amber, Bold, Brave, Bright, Calm, Cheery, Clever, Cosmic, Daring, Eager, Gentle, Golden, "
    "Happy, Jolly, Kind, Lucky, Merry, Mighty, Nimble, Noble, Plucky, Polar, Silver, Speedy, "
    "Sunny, Swift, Wise, Zippy"
)
# Translators: any animals that nobody is teased with. The two lists must make over 500 names.
_CREATURES = sentence(
    "Badger, Dolphin, Dragon, Eagle, Falcon, Gecko, Heron, Koala, Lemur, Leopard, Lion, Lynx, "
    "Otter, Owl, Panda, Parrot, Penguin, Puffin, Rabbit, Robin, Sparrow, Squirrel, Tiger, Toucan, "
    "Turtle, Wolf, Wombat, Zebra"
)


def nicknames(translate: Translate) -> list[str]:
    """There are more of them than a room can hold."""
    qualities, creatures = (translate(it).split(", ") for it in (_QUALITIES, _CREATURES))
    # Translators: a made-up name, such as Brave Otter.
    order = translate(sentence("%(quality)s %(animal)s", quality="{0}", animal="{1}"))
    return [order.format(*pair) for pair in product(qualities, creatures)]


def free_nickname(taken: Container[str], translate: Translate) -> str:
    return secrets.choice([name for name in nicknames(translate) if name not in taken])
