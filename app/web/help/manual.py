"""Turning a page of the manual in docs/ into HTML, with its links and pictures on this site."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from flask import url_for
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from app.paths import MANUAL

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


@dataclass(frozen=True)
class ManualPage:
    title: str
    sections: dict[str, str]  # headings, by their anchors
    html: Markup


@cache
def page_files() -> dict[str, Path]:
    return {path.stem: path for path in MANUAL.glob("*.md")}


def render_page(path: Path) -> ManualPage:
    tokens = _MARKDOWN.parse(path.read_text("utf-8"))
    # The first three are the title, which the template draws.
    title, tokens = _text_of(tokens[1]), tokens[3:]
    sections = {}
    for at, token in enumerate(tokens):
        if token.type == "heading_open":
            heading = _text_of(tokens[at + 1])
            token.attrSet("id", _anchor_for(heading))
            if token.tag == "h2":
                sections[_anchor_for(heading)] = heading
        elif token.type == "table_open":
            token.attrSet("tabindex", "0")  # a wide one scrolls, by keyboard too
        token.attrs.pop("style", None)  # a column's alignment, which the security policy blocks
        for child in token.children or []:
            _point_at_this_site(child)
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    return ManualPage(title, sections, Markup(html))


def _point_at_this_site(token: Token) -> None:
    if token.type == "image":
        token.attrSet("src", url_for("help.image", image=Path(str(token.attrs["src"])).name))
        token.attrSet("loading", "lazy")
    elif token.type == "link_open":
        target = urlsplit(str(token.attrs["href"]))
        name = target.path.removesuffix(".md")
        if name in page_files():
            token.attrSet("href", url_for("help.page", page=name, _anchor=target.fragment or None))
        elif target.path and not target.scheme:
            del token.attrs["href"]  # a file of the source code, which is not served


def _text_of(inline: Token) -> str:
    return "".join(child.content for child in inline.children or [])


def _anchor_for(heading: str) -> str:
    """As GitHub makes them, so that the manual's links work in both places."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
