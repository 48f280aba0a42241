"""Files from Kahoot, Anki and Moodle are read right, or refused with what to do."""

import csv
import io

import pytest

from app.words.reading import UnreadableFile, read_word_list
from tests.support import sample_files as files

KAHOOT = [
    ("", "Quiz template"),
    ("", "Add questions, and choose the correct answers."),
    (
        "",
        "Question - max 120 characters",
        *(f"Answer {number} - max 75 characters" for number in range(1, 5)),
        "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
        "Correct answer(s) - choose at least one",
    ),
    ("1", "Which swims?", "hen", "otter", "cow", "", "20", "2"),
    ("2", "Which fly?", "heron", "vole", "swan", "pike", "20", "1, 3"),
    ("3", "Voles dig.", "True", "False", "", "", "20", "1"),
    ("4", "Which is best?", "cat", "dog", "", "", "20", ""),
    ("5",),
]


def as_csv(sheets):
    text = io.StringIO()
    csv.writer(text).writerows(*sheets.values())
    return text.getvalue()


def pairs_in(source):
    return [(entry.word, entry.clue) for entry in read_word_list(source).entries]


@pytest.mark.parametrize("build", [files.xlsx, files.ods, as_csv])
def test_kahoots_right_answers_are_the_words(build):
    file = build({"Sheet1": KAHOOT})
    assert pairs_in(file) == [
        ("otter", "Which swims?"),
        ("heron", "Which fly?"),
        ("swan", "Which fly?"),
    ]
    assert [it.line for it in read_word_list(file).skipped] == [1, 2, 6, 7]


@pytest.mark.parametrize(("right", "word"), [("2", "otter"), ("B", "otter"), ("a hen", "a hen")])
def test_other_quizzes_give_the_right_answer_by_number_letter_or_name(right, word):
    header = "Question #,Question Text,Option A,Option B,Correct Answer"
    assert pairs_in(f"{header}\n1,Which one?,a hen,otter,{right}") == [(word, "Which one?")]


@pytest.mark.parametrize(
    ("html", "line", "clue"),
    [
        ("false", "An {{c1,2::otter}} swims\t", "An … swims"),
        ("false", "{{c1::An {{c2::otter::animal}}}} swims, {{c3::fast}}", "An … swims, fast"),
        (None, "An {{c1::otter}}, they say, swims", "An …, they say, swims"),
        ("false", "An [...] swims\tAn otter swims More about it", "An … swims"),
        ("false", "[animal] or [...]?\totter or vole?", "… or …?"),
        ("false", "It is an [...]\tIt is an otter", "It is an …"),
        (
            "true",
            '"An <span class=""cloze"" data-cloze=""otter"" data-ordinal=""1"">[...]</span>"\t'
            '"An <span class=""cloze"" data-ordinal=""1""><b>otter</b></span><br>\nMore"',
            "An …",
        ),
        (None, "<span class=cloze>[...]</span> pup\t<span class=cloze>otter</span> pup", "… pup"),
        ("true", 'otter[anki:play:q:0]\t"otter<hr id=""answer"">swims"', "swims"),
    ],
)
def test_ankis_notes_and_cards(html, line, clue):
    settings = f"#separator:tab\n#html:{html}\n" if html else ""
    assert pairs_in(settings + line) == [("otter", clue)]


def test_a_shape_over_a_picture_is_set_aside():
    reading = read_word_list("#html:true\n{{c1::image-occlusion:rect:left=.1}}\t<img src=a.png>")
    assert (reading.entries, len(reading.skipped)) == ((), 1)


def test_a_note_in_square_brackets_is_no_gap():
    [(word, clue)] = pairs_in("#separator:tab\nrun [verb]\trun fast")
    assert (word, clue[:8]) == ("run", "run fast")


def test_moodles_markdown_comes_off():
    definition = "# Otter\n\n* a _sleek_ [swimmer](http://example.org) ![](a.png)\n* 2 \\* `3`"
    entry = f"<CONCEPT>kit</CONCEPT><DEFINITION>{definition}</DEFINITION><FORMAT>4</FORMAT>"
    glossary = f"<GLOSSARY><ENTRY>{entry}</ENTRY></GLOSSARY>"
    assert pairs_in(glossary) == [("kit", "Otter a sleek swimmer 2 * 3")]
    with pytest.raises(UnreadableFile, match="too much"):
        read_word_list(glossary.replace("Otter", "[" * 500_000))


@pytest.mark.parametrize(
    "text",
    [
        "Which swims? {=otter ~hen}",
        "The {~hen =otter} swims.",
        "Which swims? {\n\t=otter#Yes\n}",
        "// question: 1\n::Swimmers::[html]Which swims?{otter}",
        "$CATEGORY: rivers\n\nOtters swim.{T}",
        "Otters swim {TRUE}",
        "Otters swim.{T}",
        "Which swims? {otter}",
        "Hastings was in {#1066:1}.",
        "The {1:SHORTANSWER:=otter} swims.",
        "Which swims?\r\nA. hen\r\nB. otter\r\nANSWER: B\r\n",
        '<?xml version="1.0"?>\n<quiz>\n<question type="shortanswer"/></quiz>',
    ],
)
def test_moodles_questions_are_refused_with_what_to_do(text):
    with pytest.raises(UnreadableFile, match="Moodle quiz questions; export a glossary"):
        read_word_list(text)


def test_braces_alone_are_no_quiz():
    assert pairs_in("Hund\tdog {m}\nset\tsuch as {1, 2}")[1] == ("set", "such as {1, 2}")
