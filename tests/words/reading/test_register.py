import io

import openpyxl
import pytest

from app.words.reading import UnreadableFile
from app.words.reading.register import read_register

BOTH = ["Ada Lee", "Sam Roy"]


def read(source, **choices):
    return read_register(source, "", choices)


def names(source, **choices):
    return [it.name for it in read(source, **choices).pupils]


def pupils(source, **choices):
    return [(it.name, it.school_id, it.class_name) for it in read(source, **choices).pupils]


def warned_of(source):
    return {it.name for it in read(source).controls if it.guess}


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "header",
    [
        *["First name,Last name", "FirstName,LastName", "first_name,last_name", "Forename,Surname"],
        *["Vorname,Name", "SchuelerRufname,SchuelerNachname", "prenom,nom", "Nombre,Apellido(s)"],
        *["Prénom de l'élève,Nom de famille", "Nome,Cognome", "Nome próprio,Apelido", "Adı,Soyadı"],
        *["ADI,SOYADI", "Όνομα,Επώνυμο", "ΟΝΟΜΑ,ΕΠΩΝΥΜΟ", "Имя,Фамилия", "Ім’я,Прізвище"],
        *["Imię,Nazwisko", "Jméno,Příjmení", "Förnamn,Efternamn", "Fornavn,Efternavn"],
        *["Fornavn,Etternavn", "Etunimi,Sukunimi", "Roepnaam,Achternaam", "Praenomen,Nomen"],
        *["שם פרטי,שם משפחה", "الاسم الأول,اسم العائلة", "Name,Surname", "First,Last"],
    ],
)
def test_first_names_and_surnames_are_found_either_way_round(header):
    first, last = header.split(",")
    assert names(f"{first},{last}\nAda,Lee\nSam,Roy") == BOTH
    assert names(f"{last};{first}\nLee;Ada\nRoy;Sam") == BOTH
    assert warned_of(f"{last};{first}\nLee;Ada\nRoy;Sam") == set()


@pytest.mark.parametrize(
    "header",
    [
        *["Name", "StudentName", "studentname", "Child’s name:", "Schüler*in", "Schüler:innen"],
        "Lernende:r",
        *["SchülerIn", "Schülername", "Name, Vorname", "Nom de l'élève", "NOM Prénom", "Alumno/a"],
        *["Apellidos y nombre", "Cognome e nome", "Nome do aluno", "Adı Soyadı", "Ονοματεπώνυμο"],
        *["ФИО ученика", "Ф.И.О.", "ПІБ", "Imię i nazwisko", "Jméno a příjmení", "Elevens namn"],
        *["Elevnavn", "Oppilaan nimi", "Leerling", "שם התלמיד/ה", "اسم الطالب", "Full Name"],
    ],
)
def test_a_heading_over_whole_names_is_never_a_pupil(header):
    assert names(f"{header}\nAda Lee\nSam Roy") == BOTH
    assert names(f"Notes\t{header}\nVery Shy\tAda Lee\nNew Here\tSam Roy") == BOTH


@pytest.mark.parametrize(
    "text",
    [
        "Ada Lee\nSam Roy",
        "Class 4B\nAda Lee\nSam Roy",
        "Owls\n\nAda Lee\nSam Roy",
        "Year 4 register\n\nPupil\n1. Ada Lee\n2. Sam Roy",
        "Teacher: Ms Hill\nMrs Day\n- Ada Lee\n• Sam Roy\n2 pupils",
        "1\tAda\tLee\tF\n2\tSam\tRoy\tM",
        "Class 4B 2026\n\nNo.\tFirst name\tLast name\n1\tAda\tLee\n2\tSam\tRoy\nTotal: 2",
        "Last Name,First Name,Quiz\nDate,,12-Sep\nPoints,,10\nLee,Ada,7\nRoy,Sam,\nClass average",
        "Nom;Prénom;Dictée\nLee;Ada;7\nRoy;Sam;9\nMoyenne de la classe;;8",
        "Ada Lee <al@school.example>; Sam Roy <sr@school.example>",
        "Ada Lee, Sam Roy",
        "Date,,12-Sep\nPoints,,10\nAda,Lee,4\nSam,Roy,5",
        'Date,,12-Sep\nPoints,,10\nAda Lee - dyslexia\n"Roy, Sam"',
        "Name\nAda,Lee\nSam,Roy",
        "Username,Name,Display name\nalee,Lee,Ada Lee\nsroy,Roy,Sam Roy",
        "Ada Lee\tSam Roy",
        '"Lee, Ada"\n"Roy, Sam"',
        "Lee, Ada\nRoy, Sam",
        "Lee, Ada (EAL)\nSam Roy",
        "Ada Lee,shy\nSam Roy,Needs Glasses\n",
        "sep=;\r\nName;Parent name\r\nAda Lee;Jo Lee\r\nSam Roy;Al Roy",
        "Name,First name\nAda Lee,Ada\nSam Roy,Sam",
        "Legal Forename,Preferred Forename,Legal Surname\nAdaeze,Ada,Lee\nSamuel,Sam,Roy",
        "No,Name,No,Name\n1,Ada Lee,2,Sam Roy",
        "| Name | Age |\n|---|---|\n| Ada Lee | 8 |\n| Sam Roy | 9 |",
        'Name,Notes\nAda Lee,"two\nlines"\nSam Roy,',
        '"Ada Lee\nSam Roy',
        "Name\nAda Lee\nName\nSam Roy",
        "FName,LName\nAda,Lee\nSam,Roy",
        "Nachn.;Vorn.\nLee;Ada\nRoy;Sam",
        "1. Ada Lee 2. Sam Roy",
        "a) Ada Lee\n#2 Sam Roy",
        "1-Ada Lee\n★ Sam Roy",
        "Ada Lee، Sam Roy",
        "Liste des élèves\nSra. Gil\nAda Lee\nSam Roy",
        "Name,Test\nOut of,10\nAda Lee,7\nSam Roy,8\nHighest,8\nAbsent,0",
    ],
)
def test_only_the_names_are_read(text):
    assert names(text) == BOTH


@pytest.mark.parametrize(
    "cell",
    [
        *["Omar Ali - dyslexia", "Omar Ali (dyslexia)", "Omar Ali: Dyslexia", "Omar Ali—dyslexia"],
        *["Omar Ali, dyslexia", "Omar Ali, Dyslexia", "Omar Ali has dyslexia", "Omar Ali EAL"],
        *["Omar Ali*", "Omar Ali [EAL]", "Omar (Omi) Ali", "Omar Ali 12/03/2017", "Omar Ali ⭐"],
        *["Ali, Omar - dyslexia", "Omar Ali (from class 3)", "Omar Ali -dyslexia", "Omar Ali 4B"],
    ],
)
def test_a_note_is_no_part_of_the_name_and_is_shown_as_dropped(cell):
    omar = read(f"Ada Lee\n{cell}\nSam Roy").pupils[1]
    assert omar.name == "Omar Ali"
    assert omar.dropped_note


def test_unusual_names_are_left_alone():
    register = [
        *["Zoë O’Neil", "Mary-Jane", "Sanne van der Berg", "AJ Smith", "Sam Lee, Jr.", "Sam lee"],
        *["Adi", "Max", "Reg Long", "Klas Berg", "Masamune Date", "Amit Kumar Sen", "李明"],
        *["Pupil 1", "Sam B.", "Sam", "Sam", "Christian", "محمد علي", "Christian Long"],
    ]
    assert names("\n".join(register)) == register


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("nom;prenom\nMARTIN;Léa", ("Léa MARTIN", "", "")),
        ("name\tlongName\tforeName\nSteinAda\tStein\tAda", ("Ada Stein", "", "")),
        (  # WebUntis
            "name\tlongName\tforeName\tgender\tbirthDate\tklasse.name\tid\texternKey\n"
            "SteinAda\tStein\tAda\tw\t01.02.2015\t5a\t17\t00412",
            ("Ada Stein", "00412", "5a"),
        ),
        (  # SchILD
            '"Interne ID-Nummer";"Nachname";"Vorname";"Klasse"\n"0815";"Stein";"Ada";"05A"',
            ("Ada Stein", "0815", "05A"),
        ),
        (  # Pronote
            "\ufeffÉlèves;Encouragement/Valorisation;Né(e) le;Sexe;;Classe de rattachement;Tuteur\n"
            '"DE LA TOUR Jean-Luc";"";"01/01/2012";"Masculin";;"6e A";"M. Roy"',
            ("Jean-Luc DE LA TOUR", "", "6e A"),
        ),
        (  # SIMS
            'Name,Gender,Year,Reg,Adno\n"Lee, Ada",F,Year 4,4B,004512',
            ("Ada Lee", "004512", "4B"),
        ),
        (  # Arbor
            "Arbor Student ID,Legal First Name,Legal Last Name,Year Group,Registration Form\n"
            "731,Ada,Lee,Year 4,Owls",
            ("Ada Lee", "731", "Owls"),
        ),
        (  # Moodle
            '"First name","Last name","ID number",Institution,"Email address"\nAda,Lee,s07,,a@b.c',
            ("Ada Lee", "s07", ""),
        ),
        (  # Canvas
            "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (101)\n    Points Possible,,,,,10\n"
            '"Lee, Ada",11,0042,alee,Period 3,9\n"Student, Test",99,,x,Period 3,',
            ("Ada Lee", "0042", "Period 3"),
        ),
        (  # Teams
            "1. Summary\nMeeting title\tSpelling\nStart time\t1/2/26, 9:00\n\n2. Participants\n"
            "Name\tFirst Join\tEmail\tParticipant ID (UPN)\tRole\n"
            "Jo Hill\t9:00\tj@b.c\tj@b.c\tOrganizer\nAda Lee\t9:01\ta@b.c\ta@b.c\tAttendee\n\n"
            "3. In-Meeting Activities\nName\tJoin Time\tEmail\nAda Lee\t9:01\ta@b.c",
            ("Ada Lee", "", ""),
        ),
        (  # Magister
            "Stamnummer;Roepnaam;Tussenvoegsel;Achternaam;Klas\n012;Sanne;de;Vries;1A",
            ("Sanne de Vries", "012", "1A"),
        ),
        ("Öğrenci No,Adı,Soyadı,Sınıfı\n45,Ayşe,Kaya,4-A", ("Ayşe Kaya", "45", "4-A")),
        ('Name,Pupil ID,Class ID\nAda Lee,="007",3', ("Ada Lee", "007", "")),
        ("No.,Name,PESEL\n1,Ada Lee,15210112345", ("Ada Lee", "", "")),
        ("Apellido 1,Apellido 2,Nombre\nGarcía,López,Ana", ("Ana García López", "", "")),
        ("Apellido materno,Apellido paterno,Nombre\nGil,Ruiz,Eva", ("Eva Ruiz Gil", "", "")),
        ("00123,Ada Lee,4B", ("Ada Lee", "00123", "4B")),
        ("00123 - Ada Lee", ("Ada Lee", "00123", "")),
        ("Ada Lee    4B    0012", ("Ada Lee", "0012", "4B")),
    ],
)
def test_schools_exports_give_a_name_an_id_and_a_class(text, expected):
    assert pupils(text) == pupils(text.encode("utf-16")) == [expected]


@pytest.mark.parametrize(
    "source",
    [
        "Name,Class\nAda,4A\nSam,4B\nKim,4A",
        "4A\nAda\nKim\n\n4B\nSam",
        "4A:\nName\nAda\nKim\n4B:\nName\nSam",
        "4A: Ada, Kim\n4B: Sam",
        "4A\t4B\nAda\tSam\nKim\t",
    ],
)
def test_classes_may_be_a_column_headings_or_side_by_side(source):
    assert sorted(pupils(source)) == [("Ada", "", "4A"), ("Kim", "", "4A"), ("Sam", "", "4B")]


def test_a_workbook_may_have_a_sheet_for_each_class():
    top = [["Register"], ["Forename", "Surname"]]
    file = workbook(**{"4A": [*top, ["Ada", "Lee"]], "4B": [*top, ["Sam", "Roy"]]})
    assert pupils(file) == [("Ada Lee", "", "4A"), ("Sam Roy", "", "4B")]
    assert names(file, sheet="2") == ["Sam Roy"]

    file = workbook(Owls=[*top, ["Ada", "Lee"]], Foxes=[["Surname", "Forename"], ["Roy", "Sam"]])
    assert "sheet" in warned_of(file)
    both = read(file, sheet="all").pupils
    assert [(it.class_name, bool(it.doubt)) for it in both] == [("Owls", False), ("Foxes", True)]


def test_a_workbooks_cells_are_not_cut_again():
    assert names(workbook(Sheet=[["Name"], ["Lee, Ada"], ["Sam Roy - asthma"]])) == BOTH
    rows = [["Register"], [], ["UPN", "Surname", "Forename"], ["007", "Lee", "Ada"]]
    assert pupils(workbook(Sheet=rows)) == [("Ada Lee", "007", "Register")]


@pytest.mark.parametrize(
    ("text", "expected", "control"),
    [
        ("Lee,Ada\nRoy,Sam", ["Lee Ada", "Roy Sam"], "name_column"),
        ("LEE;Ada\nROY;Sam", ["Ada LEE", "Sam ROY"], "name_column"),
        ("Ada, Sam, Mary-Jane and Kim.", ["Ada", "Sam", "Mary-Jane", "Kim"], "name_column"),
        ("Ada, Sam, Jo\nKim, Bo", ["Ada", "Sam", "Jo", "Kim", "Bo"], "name_column"),
        ("Lee, Sam", ["Sam Lee"], "order"),
        ("Adi\nSam", ["Sam"], "header"),
        ("Enw,Rhif\nAda Lee,12\nSam Roy,13", BOTH, "header"),
    ],
)
def test_a_guess_comes_with_a_warning(text, expected, control):
    assert names(text) == expected
    assert control in warned_of(text)


def test_in_any_language_the_teacher_can_point_at_the_columns():
    text = "Cyfenw,Enw,Dosbarth,Rhif,Nodyn\nLee,Ada,Derw,A,swil"
    choices = {"name_column": "2", "last_column": "1", "class_column": "3", "id_column": "4"}
    assert pupils(text, header="yes", **choices) == [("Ada Lee", "A", "Derw")]
    assert read(text, header="yes", **choices).dropped_columns == ("Nodyn",)
    assert names("Adi\nSam", header="no") == ["Adi", "Sam"]
    assert names("Ada, Sam", separator="comma", name_column="all") == ["Ada", "Sam"]
    assert names("Lee, Sam", order="no") == ["Lee, Sam"]


def test_what_is_set_aside_has_its_line_and_reason():
    lines = read("Name,ID\nAda,1\n,2\nAda,1\nAda,3\nTotal,3").lines
    assert [(it.line, str(it.set_aside)) for it in lines if it.set_aside] == [
        (3, "There is no name on this line."),
        (4, "This pupil is listed twice."),
        (6, "This looks like a heading or a total."),
    ]


def test_a_name_unlike_the_others_is_kept_with_a_doubt():
    register = read("Owls\nAda Lee\nSam Roy\nKim Day\nJo & Bo Fox")
    assert [it.name for it in register.pupils if it.doubt] == ["Owls", "Jo & Bo Fox"]
    assert read("Ada / Sam / Kim").pupils[0].doubt
    assert read("Oakfield School\nAda Lee").pupils[0].doubt
    assert read("Name,Class\nLee, Sam,4B").pupils[0].doubt


@pytest.mark.parametrize(
    ("text", "reason"), [("Ada\n" * 3001, "3,000 lines"), ("Ada," * 3001, "3,000"), (",,", "No n")]
)
def test_too_much_or_nothing_is_refused(text, reason):
    with pytest.raises(UnreadableFile, match=reason):
        read(text)
