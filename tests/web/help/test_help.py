import tomllib
from urllib.parse import urldefrag

from app.paths import MANUAL
from app.web.help.manual import page_files, render_page
from tests.support.command import ROOT


def test_help_is_the_teachers_guide_itself(visitor):
    visitor.get("/rooms")
    page = visitor.follow("#help-link")
    lines = (ROOT / "docs/teaching.md").read_text("utf-8").splitlines()
    assert (page.path, page.text("h1")) == ("/help", lines[0].removeprefix("# "))
    assert page.texts("#manual h2") == [it[3:] for it in lines if it.startswith("## ")]
    assert page.texts(".manual nav a") == page.texts("#manual h2")


def test_every_link_anchor_and_picture_of_the_manual_is_on_this_site(visitor):
    pages = [visitor.get(f"/help/{name}") for name in page_files()]
    by_path = {page.path: page for page in pages}
    for page in pages:
        for link in page.soup.select(".manual a[href]:not([href^=http])"):
            path, anchor = urldefrag(link["href"])
            target = by_path[path or page.path]
            assert not anchor or target.soup.find(id=anchor), (page.path, link["href"])
    pictures = {it["src"] for page in pages for it in page.soup.select("#manual img")}
    assert pictures
    for source in pictures:
        with visitor.client.get(source) as response:
            assert (source[:13], response.mimetype[:6]) == ("/help/images/", "image/")


def test_links_keep_a_proxys_prefix_and_markup_stays_text(app, tmp_path):
    path = tmp_path / "page.md"
    path.write_text("# T\n\n[a](term.md#x) [b](../app/x.py) <b>\n\n| n |\n|--:|\n| 1 |\n", "utf-8")
    with app.test_request_context(base_url="http://localhost/school/"):
        html = render_page(path).html
    assert '<a href="/school/help/term#x">a</a> <a>b</a> &lt;b&gt;' in html
    assert "<td>1</td>" in html


def test_nothing_but_the_manual_is_served(visitor):
    for url in ("/help/nowhere", "/help/teaching.md", "/help/images/..%2Fteaching.md"):
        assert visitor.get(url).status == 404


def test_a_wheel_carries_the_manual():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    assert MANUAL.name in wheel["only-include"]
    assert wheel["sources"][MANUAL.name] == f"app/_bundled/{MANUAL.name}"
