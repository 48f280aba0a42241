from app.services.school import quotas
from tests.support.media import as_file, list_with_uploads, open_word, photo, sound
from tests.support.word_table import entries_in, remarks_in, type_in


def pictures_in(page):
    addresses = (image["src"] for image in page.soup.select("#entries .open-word img"))
    return [it.removeprefix("/picture-clues/") if "/static/" not in it else "" for it in addresses]


def test_a_picture_is_found_by_name_chosen_and_removed(visitor):
    visitor.make_list("kitty\nvole")
    open_word(visitor, "kitty")
    assert visitor.submit("#word-media", search="cat").texts("#found button")[0] == "cat"
    visitor.press("#found button:first-child")
    assert pictures_in(visitor.press("#done")) == ["1F408", ""]
    open_word(visitor, "kitty")
    assert visitor.press("#done", choose="../README").status == 422
    assert not visitor.press("#remove-picture").has("#chosen-picture")
    assert visitor.press("#next").text("h1") == "vole"


def test_opening_a_word_saves_what_was_typed_in_the_list(visitor):
    path = visitor.make_list("otter\nvole").path
    type_in(visitor.page, "otter", clue="swims")
    type_in(visitor.page, "vole", word="mole")
    assert open_word(visitor, "mole").text("h1") == "mole"
    assert entries_in(visitor.get(path)) == [("otter", "swims"), ("mole",)]


def test_a_word_keeps_its_picture_through_every_kind_of_edit(visitor):
    path = "/lists/" + list_with_uploads(visitor, "otter\nvole")
    upload = pictures_in(visitor.page)[0]
    visitor.follow("#add-words")
    visitor.submit("#word-box", words="otter - swims")
    assert pictures_in(visitor.submit("#preview")) == [upload, ""]
    type_in(visitor.page, "otter", word="otters")
    assert "Check that its picture" in remarks_in(visitor.press("#add-row"))[0]
    version = visitor.submit("#edit-list").one("[name=version]")["value"]
    by_script = visitor.post(path, version=version, language="en", word=["vole", "otters"])
    assert pictures_in(by_script) == ["", upload]


def test_a_refused_file_costs_nothing_else_on_the_page(visitor):
    visitor.make_list("otter")
    open_word(visitor, "otter")
    files = {"sound_file": as_file(photo()), "picture_file": as_file(photo())}
    page = visitor.press("#done", said_as="otta", **files)
    assert page.status == 422
    assert "not a sound" in page.text(".error")
    assert visitor.reload().has("#chosen-picture")
    assert visitor.page.one("[name=said_as]")["value"] == "otta"


def test_only_its_owner_hears_a_word_or_sees_its_upload(visitor, stranger):
    list_with_uploads(visitor)
    picture, heard = (
        visitor.page.one(".open-word img")["src"],
        visitor.page.one(".play-word")["href"],
    )
    part = visitor.client.get(heard, headers={"Range": "bytes=0-1"})  # as Safari asks
    assert (part.status_code, part.mimetype) == (206, "audio/mpeg")
    assert visitor.client.get(picture).mimetype == "image/jpeg"
    page = open_word(visitor, "otter").path
    stranger.make_list("otter")
    assert {stranger.client.get(it).status_code for it in (picture, heard, page)} == {404}
    assert stranger.post(page, remove="picture").status == 404


def test_suggestions_are_reviewed_and_replace_no_picture(visitor):
    list_with_uploads(visitor, "otter\ncat\nbat\nbecause")
    upload = pictures_in(visitor.page)[0]
    assert visitor.press("#suggest-pictures").texts("#suggestions label") == ["cat", "bat"]
    cat = visitor.page.soup.select_one("[name=use]")["value"]
    assert pictures_in(visitor.submit("#suggestions", use=cat)) == [upload, "1F408", "", ""]


def test_uploads_and_copies_of_them_have_a_quota(visitor, stranger, monkeypatch):
    list_with_uploads(visitor)
    link = visitor.submit("#copying").one("#copy-link")["href"]
    monkeypatch.setattr(quotas, "MOST_UPLOADED_MEGABYTES", 0)
    open_word(visitor, "otter")
    refused = visitor.submit("#word-media", sound_file=as_file(sound(seconds=0.2)))
    assert "MB of pictures and sounds" in refused.text(".error")
    assert not visitor.press("#remove-recording").has("#remove-recording")
    stranger.get(link)
    assert stranger.submit("#take-copy").status == 422
