import gzip
import re
import shutil
from urllib.parse import urljoin

import pytest

from app.paths import STATIC

GZIP = {"Accept-Encoding": "gzip, deflate"}
LINKED = "link[href], script[src], img[src]"
NAMED_INSIDE = re.compile(r'(?:url\(|from ")(\.[^)"]+)')
# A browser fetches a font only when the page shows one of its letters.
OTHER_ALPHABETS = ("-latin-ext.woff2", "-cyrillic.woff2")


def files_behind(visitor):
    """All that the page links to, and all that those files name in turn."""
    urls = [tag.get("href") or tag["src"] for tag in visitor.page.soup.select(LINKED)]
    for url in urls:
        if url.endswith((".css", ".js")):
            text = visitor.client.get(url).text
            urls.extend(urljoin(url, name) for name in NAMED_INSIDE.findall(text))
    return set(urls)


def bytes_sent(response):
    return len(str(response.headers)) + len(response.data)


def style_sheet(visitor):
    return visitor.get("/").one("link[href$='page.css']")["href"]


@pytest.mark.parametrize("path", ["/", "/join"])
def test_the_first_page_is_under_60_kb_with_all_that_it_loads_or_100_uncompressed(visitor, path):
    visitor.get(path)
    needed = [url for url in files_behind(visitor) if not url.endswith(OTHER_ALPHABETS)]
    assert any(url.endswith(".woff2") for url in needed)
    responses = [visitor.client.get(url, headers=GZIP) for url in (path, *needed)]
    assert sum(map(bytes_sent, responses)) < 60_000
    assert sum(bytes_sent(visitor.client.get(url)) for url in (path, *needed)) < 100_000


def test_imported_scripts_and_fonts_are_kept_for_a_year_like_the_rest(visitor):
    visitor.play()
    urls = files_behind(visitor)
    assert {"patch.js", "andika-bold-latin.woff2"} < {url.rpartition("/")[2] for url in urls}
    for url in urls:
        response = visitor.client.get(url)
        assert response.status_code == 200
        assert response.headers["Cache-Control"] == "public, max-age=31536000, immutable"
        assert response.headers["Vary"] == "Accept-Encoding"


def test_changing_any_file_changes_the_addresses(start_app, tmp_path, monkeypatch):
    folder = shutil.copytree(STATIC, tmp_path / "static")
    monkeypatch.setattr("app.web.static_files.STATIC", folder)
    client = start_app({"DATA_DIR": tmp_path, "DEBUG": True}).test_client()
    before = re.search(r"/static/\w+/", client.get("/").text)[0]
    (folder / "js/patch.js").write_text("// changed")
    after = re.search(r"/static/\w+/", client.get("/").text)[0]
    assert after != before
    assert client.get(f"{after}js/patch.js").text == "// changed"


@pytest.mark.parametrize("folder", ["/static", "/static/0123456789ab"])
def test_a_file_under_an_old_fingerprint_or_none_is_checked_each_time(visitor, folder):
    response = visitor.client.get(f"{folder}/js/board.js")
    assert (response.mimetype, response.headers["Cache-Control"]) == ("text/javascript", "no-cache")
    again = visitor.client.get(
        f"{folder}/js/board.js", headers={"If-None-Match": response.headers["ETag"]}
    )
    assert again.status_code == 304


@pytest.mark.parametrize("name", ["missing.css", "css", "../wsgi.py", "%00"])
def test_only_files_in_the_folder_are_served(visitor, name):
    assert visitor.client.get(f"/static/{name}").status_code == 404


def test_pages_and_style_sheets_are_compressed_only_for_those_who_ask(visitor):
    for url in ("/privacy", style_sheet(visitor)):
        packed = visitor.client.get(url, headers=GZIP)
        plain = visitor.client.get(url, headers={"Accept-Encoding": "gzip;q=0"})
        assert (packed.content_encoding, plain.content_encoding) == ("gzip", None)
        assert gzip.decompress(packed.data) == plain.data
        assert packed.content_length == len(packed.data)
        assert "Accept-Encoding" in plain.vary


def test_a_font_is_not_compressed_twice(visitor):
    font = visitor.client.get("/static/fonts/andika-bold-latin.woff2", headers=GZIP)
    assert (font.mimetype, font.content_encoding) == ("font/woff2", None)


def test_a_range_of_a_file_is_sent_as_it_is(visitor):
    part = visitor.client.get("/static/css/page.css", headers=GZIP | {"Range": "bytes=10-1999"})
    assert (part.status_code, part.data) == (206, (STATIC / "css/page.css").read_bytes()[10:2000])


@pytest.mark.parametrize("mimetype", ["text/csv", "text/html"])
def test_a_streamed_answer_is_not_gathered_to_be_compressed(start_app, tmp_path, mimetype):
    app, rows = start_app({"DATA_DIR": tmp_path}), (f"{n:2000}" for n in range(100))
    app.add_url_rule("/rows", "rows", lambda: app.response_class(rows, mimetype=mimetype))
    with app.test_client().get("/rows", headers=GZIP) as response:
        assert (response.status_code, int(next(rows))) == (200, 1)
