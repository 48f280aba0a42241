"""Names for rooms where pupils do not type their own."""

import secrets
from collections.abc import Container
from itertools import product

# Any of these is kind beside any of those.
_QUALITIES = """Amber Bold Brave Bright Calm Cheery Clever Cosmic Daring Eager Gentle Golden Happy
Jolly Kind Lucky Merry Mighty Nimble Noble Plucky Polar Silver Speedy Sunny Swift Wise Zippy"""
_CREATURES = """Badger Dolphin Dragon Eagle Falcon Gecko Heron Koala Lemur Leopard Lion Lynx Otter
Owl Panda Parrot Penguin Puffin Rabbit Robin Sparrow Squirrel Tiger Toucan Turtle Wolf
Wombat Zebra"""
_NICKNAMES = [" ".join(pair) for pair in product(_QUALITIES.split(), _CREATURES.split())]


def free_nickname(taken: Container[str]) -> str:
    """There are more of them than a room can hold."""
    return secrets.choice([name for name in _NICKNAMES if name not in taken])
