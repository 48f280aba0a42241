from tests.support.visitor import Visitor


def walk(proofreader):
    proofreader.allow("ae")  # how æ is played
    player = Visitor(proofreader.app)
    board = player.play_word("otter", lives="2")
    player.guess("t", "t", "z", "z", "1", "ж", "æ", "no", "n0", "x" * 500, "")
    player.post(f"{board.path}/hint")
    player.guess("otter", "a")
    player.play_word("too")
    player.submit("#take-hint")
    player.submit("#take-hint")
    player.guess("t")
