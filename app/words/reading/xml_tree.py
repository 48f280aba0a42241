"""Parsing XML from strangers, within limits."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from html.entities import entitydefs
from typing import cast
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml.ElementTree import DefusedXMLParser

from app.sentences import sentence
from app.words.reading.limits import MAX_XML_NODES, DamagedFile, TooMuchInside, UnreadableFile

_MAX_DEPTH = 100
# A parser copies an entity, a default attribute or a namespace to each place that uses it, so a
# long one makes gigabytes. defusedxml stops only entities, and python-docx does not use it.
_REPEATED_DEFINITION = re.compile(
    rb"""<!ENTITY|<!ATTLIST|xmlns(?::[^\s=]{99}|[^\s=]{0,99}\s*+=\s*+(?:"[^"]{300}|'[^']{300}))"""
)


def parse_xml(source: bytes | str) -> Element:
    """The root element. The names of tags and attributes are in lower case, with no prefix."""
    refuse_definitions(source.encode(errors="replace") if isinstance(source, str) else source)
    builder = _PlainTreeBuilder()
    try:
        builder.parser.feed(source)
        root: Element = builder.parser.close()
    except ParseError as error:
        line = error.position[0]
        # Many programs write all but the declaration on one line, whose number is no help.
        raise DamagedFile(line if line > 2 else None) from error
    except (LookupError, ValueError) as error:  # It is not in the encoding that it declares.
        raise DamagedFile from error
    return root


def refuse_definitions(xml: bytes) -> None:
    # Without its zero bytes, UTF-16 can be searched like UTF-8.
    if _REPEATED_DEFINITION.search(xml.replace(b"\0", b"")):
        raise UnreadableFile(
            sentence(
                "This XML defines its own entities or defaults, which is not safe to read; "
                "export it again from the program that made it."
            )
        )


def outermost(parent: Element, tags: Collection[str]) -> Iterator[Element]:
    """The elements with these tags, in order, except any that is inside another of them."""
    for child in parent:
        yield from [child] if child.tag in tags else outermost(child, tags)


def line_of(element: Element) -> int:
    return cast(_ElementOnLine, element).line


def text_of(element: Element | None) -> str:
    return "" if element is None else "".join(element.itertext())


def whole_number(text: str, default: int) -> int:
    return int(text) if text.isdecimal() and len(text) < 12 else default


class _ElementOnLine(Element):
    __slots__ = ("line",)
    line: int


class _PlainTreeBuilder(TreeBuilder):
    def __init__(self) -> None:
        super().__init__(element_factory=_ElementOnLine)
        self._nodes = self._depth = 0
        self.parser = DefusedXMLParser(target=self)
        # KVTML uses HTML's entities, such as &nbsp;, from a DOCTYPE that is never fetched.
        self.parser.entity.update(entitydefs)

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self._nodes += 1 + len(attributes)
        self._depth += 1
        if self._nodes > MAX_XML_NODES or self._depth > _MAX_DEPTH:
            raise TooMuchInside
        plain = {_plain_name(name): value for name, value in attributes.items()}
        element = cast(_ElementOnLine, super().start(_plain_name(tag), plain))
        element.line = self.parser.parser.CurrentLineNumber
        return element

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(_plain_name(tag))


@lru_cache(maxsize=256)
def _plain_name(name: str) -> str:
    return name.rpartition("}")[2].lower()
