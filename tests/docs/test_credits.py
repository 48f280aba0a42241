import re

from tests.support.command import ROOT

CREDITS = (ROOT / "docs/credits.md").read_text("utf-8")
NOTICE = re.compile(r"LICEN[CS]E|NOTICE|COPYING|OFL")


def test_every_shipped_notice_is_credited():
    shipped = [path for top in ("app", "static", "templates") for path in (ROOT / top).rglob("*")]
    notices = [path.relative_to(ROOT).as_posix() for path in shipped if NOTICE.search(path.name)]
    assert notices
    assert [notice for notice in notices if f"](../{notice})" not in CREDITS] == []


def test_every_font_and_borrowed_script_is_credited():
    files = [*ROOT.glob("static/fonts/*.woff2"), *ROOT.glob("static/js/vendor/*.js")]
    names = {file.stem.partition("-")[0] for file in files}
    assert names
    assert [name for name in names if name not in CREDITS.lower()] == []
