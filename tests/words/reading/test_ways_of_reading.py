"""Lists as teachers really write them: what is read, and what is asked about."""

import pytest

from app.words.reading import read_word_list
from tests.support import sample_files as files
from tests.words.reading.notation import written

FOUR = "cat | dog | hen | pig"
SOUNDS = "ship @sh | shop @sh | chip @ch | chin @ch"
TWO_LINES = "otter=swims eats fish | heron=tall bird"

CLEAR = {
    # Several words on a line
    "cat, dog, a pod of whales, hen\ncow, fox": "cat | dog | a pod of whales | hen | cow | fox",
    "1. cat\t3. hen\n2. dog\t4. pig": FOUR,
    "1. cat 2. dog\n3. hen 4. pig": FOUR,
    "1\tcat\t3\then\n2\tdog\t4\tpig": FOUR,
    "• cat\t• dog\n• hen\t• pig": FOUR,
    "1) cat - purrs  2) dog - barks": "cat=purrs | dog=barks",
    "cat - purrs\tdog - barks": "cat=purrs | dog=barks",
    "Word, Clue, Word, Clue\ncat, purrs, hen, lays\ndog, barks": "cat=purrs | dog=barks | hen=lays",
    'Word\tClue\n"cat\ndog"\t"purrs\nbarks"': "cat=purrs | dog=barks",
    "1. bank - 1. for money 2. of a river\n2. cat": "bank=1. for money 2. of a river | cat",
    # Groups
    "sh: ship, shop\nch: chip, chin": SOUNDS,
    "sh: ship shop\nch: chip chin": SOUNDS,
    "a-e: cake, lake\n-ly: sadly, badly": "cake @a-e | lake @a-e | sadly @-ly | badly @-ly",
    "Week 3: cat, dog and hen.": "cat @Week 3 | dog @Week 3 | hen @Week 3",
    "Week 1\tWeek 2\ncat\then\ndog": "cat @Week 1 | hen @Week 2 | dog @Week 1",
    "Week 1\tcat\tpurrs\n\tdog\tbarks": "cat=purrs @Week 1 | dog=barks @Week 1",
    "Unit,Word\nPets,cat\n,dog\nFarm,hen": "cat @Pets | dog @Pets | hen @Farm",
    "Week\tWords\n1\tcat, dog\n2\then": "cat @1 | dog @1 | hen @2",
    "[Unit 1]\ncat\n[Unit 2]\nhen": "cat @Unit 1 | hen @Unit 2",
    "Unit 3: Food, drink\nbread\nmilk": "bread @Unit 3: Food, drink | milk @Unit 3: Food, drink",
    "because\nfriend\nChallenge words\nrhythm": "because | friend | rhythm @Challenge words",
    # Titles and instructions
    "Animals\ncat\ndog": "cat | dog",
    "Learn these words for Friday.\ncat\ndog": "cat | dog",
    "Name: ____  Date: ____\n1. cat\n2. dog\nScore: __/10\nGood luck!": "cat | dog",
    "Dear parents, here are the spellings.\ncat, dog, hen\npig": FOUR,
    "Look, say, cover, write, check\ncat ______\ndog ______": "cat | dog",
    # Bullets and dashes
    "-cat\n-dog": "cat | dog",
    "- cat\n- dog\n-hen": "cat | dog | hen",
    "-ful - full of\n-less - without": "-ful=full of | -less=without",
    "perro -dog\ngato -cat": "perro=dog | gato=cat",
    # Clues and notes
    "otter\tswims\neats fish;heron\ttall bird": TWO_LINES,
    "word, sentence\nfly, Birds can go up there": "fly=Birds can go up there",
    "der Hund, -e - dog\ndie Katze, -n - cat": "der Hund=dog ‹-e› | die Katze=cat ‹-n›",
    "der Lehrer, - - teacher": "der Lehrer=teacher ‹-›",
    "schola f.;die Schule": "schola=die Schule ‹f.›",
    "apple /ˈæpl/ - fruit\ncat [kæt] - pet": "apple=fruit ‹/ˈæpl/› | cat=pet ‹[kæt]›",
    "apple\t/ˈæpl/\ta red fruit": "apple=a red fruit ‹/ˈæpl/›",
    "Word,Note,Group,Clue\nHund,m.,Pets,dog": "Hund=dog ‹m.› @Pets",
    "Essen - food\nessen - to eat\nESSEN - food": "Essen=food | essen=to eat",
    "Perro = Dog\ngato = cat": "Perro=Dog | gato=cat",
    # Ordinary lists that resemble the ones above
    "February\nforty\nChristmas\nfruit": "February | forty | Christmas | fruit",
    "Mars\nVenus\nShopping list": "Mars | Venus | Shopping list",
    "a|||one\nb|||two\nIndex|||many words\nc|||x": "a=one | b=two | Index=many words | c=x",
    "co-operate\nre-enter": "co-operate | re-enter",
    "break a leg\nonce in a blue moon": "break a leg | once in a blue moon",
    "big: large, huge\nsmall: tiny, little": "big=large, huge | small=tiny, little",
    "go, went, gone - aller": "go, went, gone=aller",
    "cat\tchat\nbig; large\tgrand": "cat=chat | big; large=grand",
    "otter - swims\nvole\nheron - wades": "otter=swims | vole | heron=wades",
}

DOUBTFUL = {
    "cat, dog\nhen, pig": ("cat=dog | hen=pig", FOUR),
    "cat\tdog\then\npig\tfox\towl": (f"{FOUR} | fox | owl", "cat=dog | pig=fox"),
    "Pets: cat, dog": ("cat @Pets | dog @Pets", "Pets=cat, dog"),
    "perro-dog\ngato-cat": ("perro-dog | gato-cat", "perro=dog | gato=cat"),
    "Tiere\ncat\ndog": ("Tiere | cat | dog", "cat | dog"),
    "sh\nship\nshop\nch\nchip\nchin": (SOUNDS, "sh | ship | shop | ch | chip | chin"),
    "question - answer\nhot - cold": ("question=answer | hot=cold", "cold=hot"),
    "Perro = Dog\ngato = cat\nojo = eye": ("Perro=Dog | gato=cat | ojo=eye", "gato=cat | ojo=eye"),
    "otter\tswims\neats fish\nheron\ttall bird": (
        TWO_LINES,
        "otter=swims | eats fish | heron=tall bird",
    ),
    "cat\na small pet\nhen\nit lays eggs": (
        "cat=a small pet | hen=it lays eggs",
        "cat | a small pet | hen | it lays eggs",
    ),
}


@pytest.mark.parametrize(("text", "expected"), CLEAR.items())
def test_a_clear_list_is_read_without_a_question(text, expected):
    reading = read_word_list(text)
    assert (written(reading.entries), reading.question) == (expected, None)


@pytest.mark.parametrize(("text", "expected"), DOUBTFUL.items())
def test_a_doubtful_list_warns_and_asks_and_each_answer_gives_what_it_showed(text, expected):
    reading = read_word_list(text)
    question = reading.question
    assert tuple(written(answer.entries) for answer in question.answers) == expected
    assert reading.entries == question.answers[0].entries
    assert reading.warnings
    assert not reading.is_plain_column
    for answer in question.answers:
        answered = read_word_list(text, choices={question.choice: answer.value})
        assert (answered.entries, answered.question) == (answer.entries, None)


@pytest.mark.parametrize(
    "build",
    [lambda rows: files.docx(files.word_table(rows)), lambda rows: files.xlsx({"A": rows})],
    ids=["Word", "Excel"],
)
@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([("1. cat", "3. hen"), ("2. dog", "4. pig")], FOUR),
        ([("1.", "cat", "3.", "hen"), ("2.", "dog", "4.", "pig")], FOUR),
        ([("cat\ndog", "hen\npig")], FOUR),
        ([("sh", "ch"), ("ship\nshop", "chip\nchin")], SOUNDS),
        ([("sh", "ship\nshop"), ("ch", "chip\nchin")], SOUNDS),
        ([("otter", "swims\neats fish"), ("heron", "tall bird")], TWO_LINES),
        ([("Word", "Clue") * 2, ("cat", "purrs", "dog", "barks")], "cat=purrs | dog=barks"),
    ],
)
def test_a_table_in_a_file_is_read_as_it_looks(build, rows, expected):
    assert written(read_word_list(build(rows)).entries) == expected


def test_a_column_can_give_the_language():
    assert read_word_list("Word,Clue,Language\nHund,dog,German").language == "de"


def test_a_capital_makes_another_word_in_german():
    assert written(read_word_list("Essen\nessen", choices={"language": "de"}).entries) == (
        "Essen | essen"
    )


def test_a_line_that_fits_no_reading_is_pointed_out():
    text = "otter - swims\nheron - wades\nvole - digs\nmole - digs\ncat, dog, hen"
    assert "“cat, dog, hen” may be more than one word." in read_word_list(text).warnings


@pytest.mark.parametrize(
    ("text", "is_plain"),
    [("cat\ndog", True), ("Animals\ncat\ndog", False), ("ice cream\ndog", False), ("cat", False)],
)
def test_only_single_words_with_nothing_set_aside_are_a_plain_column(text, is_plain):
    assert read_word_list(text).is_plain_column == is_plain
