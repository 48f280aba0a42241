from tests.support.database_files import still_on_disk

TWO_CLASSES = "Name,UPN,Class\nAda Lee,007,4A\nSam Roy,008,4B\nKim Day,009,4A"


def make_class(teacher, words):
    teacher.post("/classes/new", words=words)
    return teacher.submit("#preview").path


def register(page):
    """Each pupil's name and id."""
    return [row[:2] for row in page.rows("#register")]


def field(page, value):
    return page.one(f"#names input[value='{value}']")["name"]


def key(page, name):
    return field(page, name).removeprefix("name-")


def test_a_newer_register_finds_pupils_by_id_and_tells_namesakes_apart(visitor):
    url = make_class(visitor, "Name,ID\nSam Lee,007\nAda Roy,008\nKim,")
    cards = visitor.get(f"{url}/cards").texts("#cards .code")
    page = visitor.post(f"{url}/add", words="Name,ID\nSam Lee,7\nAda Fox,008\nSam Lee,007\nKim,01")
    assert "Ada Roy has the id 008, and will be renamed Ada Fox." in page.text("#renamed")
    assert register(visitor.submit("#preview")) == [
        ["Sam Lee (1)", "007"],
        ["Ada Fox", "008"],
        ["Kim", "01"],
        ["Sam Lee (2)", "7"],
    ]
    assert visitor.get(f"{url}/cards").texts("#cards .code")[:3] == cards

    visitor.post(f"{url}/add", words="Name,ID\nKimberley,01")
    assert register(visitor.submit("#preview", keep_names="on"))[2] == ["Kim", "01"]


def test_a_name_that_was_stored_surname_first_is_not_added_again(visitor):
    url = make_class(visitor, "Name\nLee Sam")
    visitor.post(f"{url}/add", words="Lee, Sam\nRoy, Ada")
    assert visitor.submit("#preview").texts("#register a") == ["Lee Sam", "Ada Roy"]


def test_an_id_can_be_corrected_but_not_shared(visitor):
    page = visitor.post("/classes/new", words="Name,ID\nAda,1\nSam,1")
    assert visitor.submit("#preview").text(".error") == "Ada and Sam cannot both have the id 1."
    url = visitor.submit("#preview", **{f"id-{key(page, 'Sam')}": "02"}).path
    path = visitor.follow("#register tr:first-child a").path
    assert visitor.submit("#change-member", school_id="02").status == 422
    visitor.submit("#change-member", school_id=" 001 ")
    visitor.post(path, name="Ada Lee")
    assert register(visitor.get(url)) == [["Ada Lee", "001"], ["Sam", "02"]]


def test_a_file_of_several_classes_offers_each(visitor):
    visitor.post("/classes/new", words=TWO_CLASSES)
    assert (
        visitor.submit("#preview", **{"class": None}).text(".error") == "Tick at least one class."
    )
    assert visitor.submit("#preview", **{"class": "4B"}).text("h1") == "4B"
    visitor.post("/classes/new", words=TWO_CLASSES)
    assert visitor.submit("#preview").texts("#classes a b") == ["4A", "4B", "4B"]
    assert register(visitor.follow("#classes a:first-child")) == [
        ["Ada Lee", "007"],
        ["Kim Day", "009"],
    ]


def test_adding_a_whole_schools_file_to_a_class_takes_only_its_own_pupils(visitor):
    url = make_class(visitor, "Ada Lee")
    visitor.post(f"{url}/add", words=TWO_CLASSES)
    assert register(visitor.submit("#preview")) == [["Ada Lee", "007"], ["Kim Day", "009"]]


def test_corrections_outlast_an_update_and_a_change_to_the_text(visitor):
    page = visitor.post("/classes/new", words="Smaa\nAda\nTotal")
    restore = page.one("[name=restore]")["value"]
    changes = {field(page, "Smaa"): "Sam", "leave_out": key(page, "Ada"), "restore": restore}
    visitor.submit("#preview", update="", title="Owls", **changes)
    visitor.follow("#start-again")
    visitor.submit("#word-box", words="Kim\nSmaa\nAda\nTotal")
    page = visitor.submit("#preview")
    assert (page.text("h1"), page.texts("#register a")) == ("Owls", ["Kim", "Sam", "Total"])


def test_columns_are_pointed_at_without_a_script_and_seen_before_saving(visitor):
    visitor.post("/classes/new", words="Cyfenw,Enw,Nodyn\nLee,Ada,Swil")
    choices = {"read-header": "yes", "read-name_column": "2", "read-last_column": "1"}
    assert "Nodyn" in visitor.submit("#preview", **choices).text("#dropped")
    assert visitor.submit("#preview").texts("#register a") == ["Ada Lee"]


def test_notes_are_dropped_visibly_and_no_try_at_sending_them_stays_on_disk(visitor):
    visitor.post("/classes/new", words="Omar Ali - dyslexia")
    page = visitor.post("/classes/new", words="Name,Medical\nOmar Ali - dyslexia,epilepsy")
    assert page.text("#dropped") == "These columns will not be kept: Medical."
    assert page.text(".dropped") == "Not kept: dyslexia"
    assert visitor.submit("#preview").texts("#register a") == ["Omar Ali"]
    assert still_on_disk(visitor.app, "dyslexia", "epilepsy") == []
