"""Changing a saved list."""

from tests.support.word_table import entries_in, remarks_in, type_in, words_in

CARDS = "otter - swims in rivers\nheron - a tall bird"
LONG = "\n".join(f"word{number}" for number in range(110))


def saved_words(visitor, path):
    lines = visitor.client.get(f"{path}.csv").text.splitlines()
    return [line.split(",")[0] for line in lines[1:]]


def test_rows_are_changed_removed_and_added_in_place(visitor):
    visitor.make_list(CARDS)
    page = visitor.submit("#edit-list", word=["", "egret", "vole"], clue=["", "white", ""])
    assert entries_in(page) == [("egret", "white"), ("vole",)]


def test_a_word_with_alternatives_or_a_label_says_how_it_is_played(visitor):
    visitor.make_list(CARDS)
    page = visitor.submit("#edit-list", word=["grey / gray", "schola f.", "vole"])
    assert remarks_in(page) == ["Played as “grey”. Also right: gray.", "Played as “schola”."]


def test_a_refused_save_is_kept_for_her_return_until_it_is_discarded(visitor):
    path = visitor.make_list(CARDS).path
    type_in(visitor.page, "otter", word="a_b")
    page = visitor.submit("#edit-list", title="River")
    assert (page.status, page.one("[aria-invalid]")["value"]) == (422, "a_b")
    assert "unsaved" in visitor.get("/lists").text("#own-lists")
    assert saved_words(visitor, path) == ["otter", "heron"]
    page = visitor.get(path)
    assert (words_in(page), page.one("[name=title]")["value"]) == (["a_b", "heron"], "River")
    assert words_in(visitor.press("[name=discard]")) == ["otter", "heron"]


def test_an_edit_from_a_stale_tab_is_held_back_once_and_undoes_nothing(visitor):
    path = visitor.make_list(CARDS).path
    tab = visitor.in_another_tab()
    type_in(tab.get(path), "heron", word="egret")
    type_in(visitor.page, "otter", word="vole")
    visitor.submit("#edit-list")
    assert "another tab" in tab.submit("#edit-list").text(".error")
    assert words_in(tab.submit("#edit-list")) == ["vole", "egret"]


def test_a_form_sent_again_after_saving_changes_nothing(visitor):
    page = visitor.make_list(CARDS)
    type_in(page, "otter", word="vole")
    type_in(page, "", word="newt")
    visitor.submit("#edit-list")
    visitor.page = page
    again = visitor.submit("#edit-list")
    assert (again.status, words_in(again)) == (200, ["vole", "heron", "newt"])


def test_turning_a_page_keeps_changes_but_saves_and_says_nothing(visitor):
    path = visitor.make_list(LONG).path
    type_in(visitor.page, "word0", word="first")
    page = visitor.press(".pager [name=turn_to]")
    assert (words_in(page)[0], page.has(".notice")) == ("word100", False)
    assert saved_words(visitor, path)[0] == "word0"
    visitor.submit("#edit-list")
    assert saved_words(visitor, path)[0] == "first"


def test_a_script_replaces_a_page_by_position_but_never_a_stale_one(visitor):
    path = visitor.make_list(LONG).path
    form = {"version": "1", "page": "2", "language": "en", "word": ["last"], "clue": [""]}
    assert words_in(visitor.post(path, **form, go_to="2")) == ["last"]
    assert visitor.post(path, **form | {"page": "1", "word": ["vole"]}).status == 422
    assert saved_words(visitor, path)[98:] == ["word98", "word99", "last"]


def test_playing_it_with_a_class_saves_what_is_on_screen_first(visitor):
    path = visitor.make_list(CARDS).path
    type_in(visitor.page, "otter", word="vole")
    assert visitor.press("#teach-list").one("[name=list] [selected]")["value"] == path[-16:]
    assert saved_words(visitor, path) == ["vole", "heron"]


def test_an_export_has_what_is_on_screen(visitor):
    path = visitor.make_list(CARDS).path
    rows = [field["value"] for field in visitor.page.soup.select("[name=row]")]
    form = {"row": rows[0], "keep": rows[0], "word": "vole", "language": "en"}
    form["export"] = visitor.page.one("#export[form=edit-list]")["value"]
    export = visitor.client.post(path, data=form, follow_redirects=True).text
    assert ("vole" in export, "otter" in export) == (True, False)
    assert saved_words(visitor, path) == ["otter", "heron"]


def test_more_words_bring_their_clues_to_words_that_the_list_has(visitor):
    visitor.make_list("cat\ndog - barks\nhen - clucks\nessen - to eat\nowl - hoots")
    visitor.follow("#add-words")
    more = "cat - purrs\ndog - woofs\nHen - clucks\nEssen - food"
    page = visitor.submit("#word-box", words=more)
    assert not page.has("[name=read-language], [name=clues], [name=title]")
    assert "This replaces the clue that the list has: “barks”." in remarks_in(page)
    page = visitor.submit("#preview")
    assert page.texts(".notice") == [
        "Added 1 word. The list already had 1.",
        "2 words that the list had have a new clue, note or group.",
    ]
    assert dict(entries_in(page)) == {
        **{"cat": "purrs", "dog": "woofs", "hen": "clucks"},
        **{"essen": "to eat", "owl": "hoots", "Essen": "food"},
    }
