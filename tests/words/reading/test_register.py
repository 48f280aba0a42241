import pytest

from app.words.reading.register import read_register

BOTH = ("Ada Lee", "Sam Roy")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ada Lee\nSam Roy", BOTH),
        ("Name\nAda Lee\nSam Roy", BOTH),
        ("Class 4B\nAda Lee\nSam Roy", BOTH),
        ("Year 4 register\n\nPupil\n1. Ada Lee\n2. Sam Roy", BOTH),
        ("First name,Last name\nAda,Lee\nSam,Roy", BOTH),
        ("SURNAME;FORENAME;DOB\nLee;Ada;1/2/2018\nRoy;Sam;3/4/2018", BOTH),
        ("Nom\tPrénom\nLee\tAda\nRoy\tSam", BOTH),
        ("No,Student Name,Email\n1,Ada Lee,a@school.example\n2,Sam Roy,s@school.example", BOTH),
        ("1\tAda\tLee\tF\n2\tSam\tRoy\tM", BOTH),
        ("Nom de l'élève\nAda Lee\nSam Roy", BOTH),
        ("NOM Prénom\nAda Lee\nSam Roy", BOTH),
        ("Surname Forename,Gender,Reg\nAda Lee,F,4B\nSam Roy,M,4B", BOTH),
        ("Pupil Last Name,Pupil First Name\nLee,Ada\nRoy,Sam", BOTH),
        ("Class 4B 2026\n\nNo.\tFirst name\tLast name\n1\tAda\tLee\n2\tSam\tRoy\nTotal: 2", BOTH),
        ("Student,ID\nPoints Possible,\nAda Lee,1\nSam Roy,2", BOTH),
        ("Ada Lee <al@school.example>\nSam Roy <sr@school.example>", BOTH),
        ("Ada, Sam, Mary-Jane", ("Ada", "Sam", "Mary-Jane")),
        ("Sam\nSam\nZoë O’Neil", ("Sam", "Sam", "Zoë O’Neil")),
    ],
)
def test_names_are_read_in_order_and_a_header_is_never_a_pupil(text, names):
    assert read_register(text, "", {}).names == names


def test_columns_without_a_header_are_a_guess_that_can_be_changed():
    text = "Lee,Ada\nRoy,Sam"
    assert any("columns 1 and 2" in str(it.guess) for it in read_register(text, "", {}).controls)
    assert read_register(text, "", {"name_column": "2", "last_column": "1"}).names == BOTH


def test_a_line_with_no_name_is_set_aside_with_its_reason():
    skipped = read_register("Name\nAda\n12345\n" + "x" * 61, "", {}).skipped
    assert [(it.line, str(it.reason)[:14]) for it in skipped] == [
        (3, "There is no na"),
        (4, "A name can hav"),
    ]
