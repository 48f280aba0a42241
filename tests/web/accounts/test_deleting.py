from tests.support.database_files import still_on_disk
from tests.support.lesson import Lesson
from tests.support.school_class import SchoolClass
from tests.support.visitor import Visitor


def share_list(teacher):
    """Returns the list's address and its practice link's id."""
    url = teacher.make_list("quokka (marsupial) - hops about", title="Wallabies").path
    link = teacher.submit("#sharing").one("#practice-link")["href"]
    return url, link.rpartition("/")[2]


def delete_account(teacher):
    assert "classes" in teacher.get("/account/delete").text("#deleted")
    teacher.submit("#delete-account", password="correct horse")


def test_nothing_of_an_account_stays_in_pupils_games_and_their_totals_stand(app, visitor, stranger):
    Visitor(app).register("Ms Zebedee")
    url, practice_id = share_list(visitor)
    stranger.post("/games", list=practice_id)
    won = stranger.win(misses=2)
    open_game = stranger.next_word().path
    visitor.post(f"{url}/delete")
    visitor.sign_in("Ms Zebedee")
    SchoolClass(visitor, "Numbats", "Thaddeus")
    secrets = ["Zebedee", "Wallabies", "quokka", "hops about", "Numbats", "Thaddeus"]

    delete_account(visitor)
    assert still_on_disk(app, "marsupial", *secrets) == []
    assert (stranger.get(won.path).status, stranger.get(open_game).status) == (404, 404)
    stranger.play()
    score = stranger.win().score
    assert (score["Games won"], score["Streak"], score["Overall average"]) == ("2", "2", "2.0")


def test_nor_in_practice_of_the_words_that_they_missed_in_a_room(app, visitor):
    visitor.register("Lee")
    lesson = Lesson(app, "paced", "Sam", teacher=visitor, words=["quokka"], title="Wallabies")
    sam = lesson.start().pupils[0]
    sam.miss(6)
    lesson.do("close")
    sam.get(f"{lesson.url}/play")
    game = sam.submit("#practise").path
    delete_account(visitor)
    assert sam.get(game).status == 404
    assert still_on_disk(app, "quokka", "Wallabies") == []


def test_a_deleted_list_class_or_room_leaves_nothing_on_disk(app, visitor):
    visitor.post(f"{visitor.make_list('quokka', title='Wallabies').path}/delete")
    assert still_on_disk(app, "Wallabies", "quokka") == []
    visitor.post(f"{SchoolClass(visitor, 'Numbats', 'Thaddeus').url}/delete")
    assert still_on_disk(app, "Numbats", "Thaddeus") == []
    visitor.post(f"{Lesson(app, 'paced', 'Perpetua', teacher=visitor).url}/delete")
    assert still_on_disk(app, "Perpetua") == []
