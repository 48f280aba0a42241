"""A list's spelling patterns as tiles and keys, alone, in a room and on paper."""

import random
from itertools import product

import pytest

from app.engine.game import Game, Rules, Status
from app.web.play.board.keyboard import keyboard_for
from app.words.builtin import builtin_lists
from app.words.phonics import TITLES
from tests.support.lesson import Lesson
from tests.support.visitor import Visitor

WORDS = "sh: ship, shop\nigh: night, sigh"
SWITCH = "#patterns-field"


def patterns_on(page):
    return page.texts("#keyboard .patterns .key")


def own_list(teacher, words=WORDS):
    return teacher.make_list(words).path.rpartition("/")[2]


def lesson_on(app, mode, *names, **settings):
    teacher = Visitor(app)
    fields = {"list": own_list(teacher), "patterns": "on", "shuffle": "off"} | settings
    lesson = Lesson.shown_on(teacher, teacher.post("/rooms", mode=mode, **fields))
    lesson.pupils += [lesson.join(name) for name in names]
    return lesson.start()


@pytest.mark.parametrize("list_id", TITLES)
def test_every_word_can_be_won_from_the_same_on_screen_keys(app, list_id):
    word_list, chance = builtin_lists()[list_id].with_pattern_keys(), random.Random(13)
    keyboards = set()
    with app.test_request_context():
        for entry in word_list.entries:
            game = Game(word_list.word_of(entry), Rules(lives=1))
            keyboard = keyboard_for(game)
            keys = [key.letter for row in keyboard.rows for key in row]
            keyboards.add(tuple(keys))
            for key in chance.sample(keys, len(keys)):
                if not game.is_over and (after := game.guess(key)).mask != game.mask:
                    game = after
            assert (game.status, game.mask) == (Status.WON, entry.word)
    assert len(keyboards) == 1


def test_a_phonics_card_has_them_on_and_a_script_does_not(app):
    player, card, keys = Visitor(app), "[value=en-phonics-3]", ["ch", "ng", "qu", "sh", "th", "zz"]
    player.get("/play")
    assert patterns_on(player.press(card)) == keys
    player.win()
    assert patterns_on(player.next_word()) == keys
    player.get("/play")
    assert patterns_on(player.press(card, phonics_patterns="")) == []
    player.get("/play/en-phonics-3")
    assert patterns_on(player.submit("#practise", group="sh")) == keys
    assert patterns_on(player.post("/games", list="en-phonics-3")) == []


def test_the_pickers_switch_leaves_other_lists_alone(app):
    player = Visitor(app)
    list_id = own_list(player)
    player.get("/play")
    assert patterns_on(player.press(f"[value='{list_id}']")) == []


def test_the_switch_is_only_where_there_are_patterns(app):
    teacher = Visitor(app)
    for url in ("/teach", "/teach?list=en-exceptions-1", "/play/en-animals", "/play?language=fr"):
        assert not teacher.get(url).has(SWITCH)
    assert teacher.get(f"/teach?list={own_list(teacher)}").has(f"{SWITCH}:not([checked])")
    assert teacher.get("/teach?list=en-phonics-3").has(f"{SWITCH}[checked]")
    assert teacher.submit("#new-room", patterns=None, lives="0").has(f"{SWITCH}:not([checked])")


def test_pasted_words_are_offered_them_in_the_preview(app):
    teacher = Visitor(app)
    teacher.post("/rooms", mode="together", words=WORDS, check="in-doubt")
    lesson = Lesson.shown_on(teacher, teacher.submit("#preview", patterns="on"))
    assert patterns_on(lesson.press("#go")) == ["igh", "sh"]


def test_too_many_patterns_are_not_offered_and_are_refused(app):
    teacher = Visitor(app)
    pairs = map("".join, product("bcdfg", "aeiou"))
    list_id = own_list(teacher, "\n".join(f"{it}: {it}lp, {it}mp" for it in pairs))
    assert teacher.get(f"/teach?list={list_id}").has("#too-many-patterns")
    for url in ("/games", "/rooms"):
        page = teacher.post(url, list=list_id, patterns="on")
        assert "at most 24 patterns, and this list has 25" in page.text(".error")


def test_a_board_plays_says_and_reports_patterns_as_tiles(app):
    lesson = lesson_on(app, "paced", "Sam", hints="on")
    sam = lesson.pupils[0]
    assert (sam.page.mask, sam.page.has(".tile.pattern")) == ("___", False)
    assert sam.guess("s").message == "No “s” tile in this one."
    page = sam.submit("#take-hint")
    assert (page.mask, page.texts(".tile.pattern")) == ("sh__", ["sh"])
    assert page.one("#word")["aria-label"] == "3 tiles: s h, blank, blank."
    assert page.one(".key[value=sh]")["aria-label"] == "sh (s h), in the word"
    assert sam.guess("igh", "i", "p").outcome == "won"
    assert lesson.table()[0]["guesses"] == "s igh i p"


def test_a_class_votes_for_a_pattern(app):
    lesson = lesson_on(app, "together", "Sam")
    assert lesson.pupils[0].guess("SH").texts(".key.marked") == ["sh"]
    page = lesson.press("#go")
    assert (page.mask, page.text("#tally")) == ("sh__", "Votes: 1 for sh")


def test_missed_words_keep_the_whole_lists_patterns(app):
    lesson = lesson_on(app, "paced", "Sam", count="1")
    sam = lesson.pupils[0]
    sam.miss(6)
    lesson.do("close")
    assert patterns_on(sam.submit("#practise")) == ["igh", "sh"]
    sheet = lesson.host_page("/sheets/missing-letters")
    assert sheet.one(".for-patterns")["data-mask"] == "_ip"


def test_a_word_with_patterns_is_spelled_as_any_other(app):
    lesson = lesson_on(app, "paced", "Sam", "Kim", task="spell", count="1")
    for pupil, typed in zip(lesson.pupils, ("ship", "sip"), strict=True):
        pupil.submit("#spell-it", spelling=typed)
    assert {row["pupil"]: row["spelled"] for row in lesson.table("marks")} == {
        "Sam": "1",
        "Kim": "0",
    }


def test_the_cheating_host_plays_no_list_that_has_patterns(app):
    player, cheat = Visitor(app), {"opponent": "cheat", "patterns": "on"}
    assert "only with an Easy" in player.post("/games", list="en-phonics-3", **cheat).text(".error")
    assert player.post("/games", **cheat).keys == "abcdefghijklmnopqrstuvwxyz"


def test_a_sheet_can_leave_out_whole_patterns(app):
    teacher = Visitor(app)
    assert not teacher.get(f"/lists/{own_list(teacher)}/sheets/missing-letters").has(
        ".for-patterns"
    )
    for link in ("#switch-patterns", "#to-answers"):
        masks = [it["data-mask"] for it in teacher.follow(link).soup.select(".gaps")]
        assert masks == ["_ip", "_op", "n_t", "s_"]
