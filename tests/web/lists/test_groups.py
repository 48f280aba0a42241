from app.services.rooms import words
from app.services.rooms.access import find_room
from app.words.word_list import Entry

SOUNDS = "sh: ship, shop\nch: chip, chin\nth: thin, moth"


def room_entries(app, host_page):
    with app.app_context():
        return list(words.every_entry(find_room(host_page.text("#room-code"))).values())


def groups_in_room(app, host_page):
    return [entry.group for entry in room_entries(app, host_page)]


def test_a_script_names_the_groups_and_the_room_keeps_them(app, visitor):
    page = visitor.post("/rooms", mode="race", words=SOUNDS, group="ch")
    assert room_entries(app, page) == [Entry("chip", group="ch"), Entry("chin", group="ch")]
    for url in ("/rooms", "/games"):
        refused = visitor.post(url, list="en-animals", group="Week 9")
        assert refused.status == 422
        assert "“Week 9”" in refused.text(".error")


def test_teach_offers_the_groups_of_a_list_once_it_is_picked(app, visitor):
    plain, sounds = (visitor.make_list(it).path[-16:] for it in ("otter\nvole", SOUNDS))
    assert not visitor.get(f"/teach?list={plain}").has("#groups")
    offer = visitor.submit("#new-room", list=sounds, lives="9", check="in-doubt")
    assert offer.texts("#groups label") == ["sh (2 words)", "ch (2 words)", "th (2 words)"]
    assert offer.one("[name=lives]")["value"] == "9"

    for fields, groups in [
        ({"group": ["th", "sh"]}, ["sh", "sh", "th", "th"]),
        ({}, ["sh", "sh", "ch", "ch", "th", "th"]),
        ({"group": "sh", "list": plain}, ["", ""]),
    ]:
        visitor.get(f"/teach?list={sounds}")
        page = visitor.submit("#new-room", check="in-doubt", **fields)
        assert groups_in_room(app, page) == groups


def test_a_preview_keeps_its_ticks(app, visitor):
    visitor.get("/teach")
    visitor.submit("#new-room", words=SOUNDS, check="in-doubt")
    visitor.submit("#preview", group=["ch", "th"], **{"read-language": "fr"})
    assert groups_in_room(app, visitor.submit("#preview")) == ["ch", "ch", "th", "th"]


def test_practice_keeps_to_its_groups(visitor, stranger):
    visitor.make_list(SOUNDS)
    link = visitor.submit("#sharing").one("#practice-link")["href"]
    link = visitor.get(f"{link}?group=ch").one("#practice-link")["href"]
    assert "chip" not in stranger.get(link).html
    stranger.submit("#practise")
    played = set()
    for _ in range(3):
        played.add(stranger.win().text("#answer"))
        stranger.next_word()
    assert played == {"chip", "chin"}
    assert "“chh”" in stranger.get(f"{link}h").text("main")
