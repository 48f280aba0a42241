def answer_for(visitor, word):
    letter = visitor.page.one("[name=letter]")["value"]
    places = [place for place, it in enumerate(word, start=1) if it == letter]
    marks = {"is_there": "yes", "place": places} if places else {"is_there": "no"}
    return visitor.submit("#answer-form", **marks)


def test_the_computer_finds_a_word_from_true_answers(visitor):
    visitor.get("/stump/8")
    while visitor.page.has("[name=is_there]"):
        answer_for(visitor, "elephant")
    assert visitor.page.text("h1") == "Your word is “elephant”!"
    assert visitor.follow("#undo").has("[name=is_there]")


def test_answers_that_fit_no_word_are_pointed_out_and_traced_to_the_slip(visitor):
    assert visitor.get("/stump/5?said=q1.2.3-e").has("#no-word-fits")
    page = visitor.submit("#check-word", word="qqqet")
    assert "“e” is not in it, but in “qqqet” it is letter 4" in page.text("#slip")
    assert page.one("#mend")["href"] == "/stump/5?language=en&said=q1.2.3"
    assert "but you said 5" in visitor.get("/stump/5/check?word=cat").text(".error")


def test_two_letters_in_one_place_are_refused(visitor):
    visitor.get("/stump/5?said=e4")
    page = visitor.submit("#answer-form", is_there="yes", place=[4])
    assert page.text(".error") == "You already said that letter 4 is “e”."


def test_six_misses_stump_the_computer(visitor):
    assert visitor.get("/stump/4?said=e-a-o-i-u-s").text("h1") == "You stumped me!"
    assert "fair and square" in visitor.submit("#check-word", word="lynx").text("#all-true")


def test_a_made_up_word_is_no_fair_win_and_a_mistyped_one_can_be_corrected(visitor):
    visitor.get("/stump/4?said=e-a-o-i-u-s")
    page = visitor.submit("#check-word", word="zxqv")
    assert "not in my dictionary" in page.text("#unknown-word")
    assert "fair and square" not in page.html
    assert visitor.submit("#check-word", word="lunx").has("#slip")
    assert visitor.page.one("[name=word]")["value"] == "lunx"
    assert visitor.submit("#check-word", word="lyn").status == 422
    assert visitor.submit("#check-word", word="Lynx").has("#all-true")


def test_a_ticked_place_with_no_is_asked_about_and_stays_ticked(visitor):
    visitor.get("/stump/5")
    page = visitor.submit("#answer-form", is_there="no", place=[2])
    assert "tapped a place and chose No" in page.text(".error")
    assert page.one("[name=place][checked]")["value"] == "2"
    assert "6 lives" in visitor.submit("#answer-form", is_there="yes").text("#standing")
