from app.engine.languages import ALPHABETS
from tests.support.visitor import Visitor


def walk(proofreader):
    # A refusal lists the ids of pictures or languages, for whoever scripts the form.
    proofreader.allow("balloons flower snowman gallows scarecrow city starship", *ALPHABETS)
    for part in (
        _start_games,
        _play_alone,
        _finish_a_list,
        _play_patterns,
        _challenge,
        _play_daily,
        _solve,
        _stump,
    ):
        part(Visitor(proofreader.app))


def _start_games(player):
    for refused in (
        {"lives": "many"},
        {"lives": "99"},
        {"length": "long"},
        {"length": "99"},
        {"picture": "none"},
        {"picture": "reef"},
        {"list": "none"},
        {"opponent": "none"},
        {"opponent": "cheat", "list": "fr-animals"},
    ):
        assert player.post("/games", **refused).status == 422
    player.play(vowels="on", lives="9")
    player.win()
    player.next_word()
    player.miss(1)
    assert player.get("/").has("#streak-warning")
    assert player.get("/play").has("#usual-options")
    player.submit("#play-cheat", opponent="cheat")
    player.guess("e", "a")
    assert player.submit("#give-up").has("#hand")
    assert player.get("/play/en-animals").has("#practise")
    player.make_list("otter - swims", clues="on-request")
    player.submit("#sharing")
    player.follow("#practice-link")
    player.submit("#practise")
    player.submit("#ask-for-clue")


def _play_alone(player):
    player.get("/winners")
    player.play_word("grey / gray")
    assert player.guess("gray").has("#in-full")
    player.play()
    player.submit("#keyboard-options", order="qwerty", typing="off")
    player.win(misses=1)
    player.follow("#coach-link")
    player.play()
    assert player.win().has("#tally b")
    player.next_word()
    player.submit("#take-hint")
    assert player.miss(5).outcome == "lost"
    player.get("/winners")
    assert player.submit("#public-name", name="?").status == 422
    assert player.submit("#public-name", name="Sam").has("#winners")


def _finish_a_list(player):
    player.make_list("otter\nstoat\nmink\nvole\nshrew")
    player.submit("#play-list")
    player.submit("#give-up")
    for _ in range(5):
        player.next_word()
        player.win()
    assert player.page.has("#list-end + .prize")
    assert player.post("/collection", companion="dragon").status == 422
    player.get("/collection")


def _play_patterns(player):
    player.make_list("sh: ship, shop\nch: chip, chin")
    player.submit("#sharing")
    player.follow("#practice-link")
    player.submit("#practise", patterns="on")
    player.guess("z", "sh", "ch", "chchchch", "z" * 200)


def _challenge(setter):
    for refused in (
        {"word": "123"},
        {"word": "a_b"},
        {"word": "日本"},
        {"word": "shit"},
        {"word": "otter", "clue": "shit"},
        {"word": "otter", "clue": "long " * 200},
        {"word": "otter", "language": "none"},
    ):
        assert setter.post("/challenges", **refused).status == 422
    setter.set_challenge("mañana será")
    setter.set_challenge("Hello 世界")
    link = setter.set_challenge("banana-tree o’ yams", clue="Fruit")
    results = setter.page.path

    friend = Visitor(setter.app)
    assert friend.accept(link, name="?").status == 422
    friend.accept(link, name="Kim")
    friend.guess("a", "e", "t", "z", "x" * 15)
    friend.submit("#take-hint")
    friend.guess("banana-tree o’ yams")
    friend.follow("#coach-link")
    friend.get(link)
    board = setter.accept(link)
    setter.get(link)
    setter.get(board.path)
    setter.submit("#give-up")
    for page in (results, link, "/challenges"):
        setter.get(page)


def _play_daily(player):
    player.get("/daily")
    for day in ("tomorrow", "2001-01-01"):
        assert player.submit("#play-daily", day=day).status == 422
    player.submit("#play-daily", day="")
    assert player.win().has("#daily-result")


def _solve(player):
    player.get("/solver")
    for pattern, missed in (("_____", ""), ("qq_", ""), ("c_t", "c"), ("", ""), ("c_t", "ж")):
        player.submit("#solve", pattern=pattern, missed=missed)


def _stump(player):
    player.get("/stump")
    player.get("/stump/5?said=e4")
    assert player.submit("#answer-form", is_there="yes").status == 422
    assert player.submit("#answer-form", is_there="yes", place=[4]).status == 422
    for word in ("cat", "qqqet", "qqtqq", "otter", "qqqzz"):
        player.get(f"/stump/5/check?said=q1.2.3-e&word={word}")
    player.get("/stump/4?said=e-a-o-i-u-s")
    player.submit("#check-word", word="zxqv")
    player.submit("#check-word", word="lynx")
    player.get("/stump/4?said=l1-y2-n3-x4")
