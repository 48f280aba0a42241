from app.services.sheets.pictures import alias_of
from app.services.sheets.sheet import Kind
from tests.support.school_class import SchoolClass
from tests.support.visitor import Visitor


def walk(proofreader):
    proofreader.allow_foreign_list_titles()
    teacher = Visitor(proofreader.app)
    list_url = teacher.make_list("sh: ship, shop\nch: chip, chin").path
    for kind in Kind:
        teacher.get(f"{list_url}/sheets/{kind}")
        teacher.follow("#to-answers")
    teacher.get(f"{list_url}/sheets/missing-letters")
    teacher.follow("#switch-patterns")
    assert teacher.submit("#add-qr-code").has("#practise")
    for refused in ("part=2", "group_number=9"):
        assert teacher.get(f"{list_url}/sheets/test?{refused}").status == 422
    assert teacher.get("/lists/en-easy/sheets/test?part=2").has("[rel=prev]")
    teacher.get("/sheets")
    teacher.client.get(f"/sheets/pictures/{alias_of('1F33B')}")

    school_class = SchoolClass(teacher, "Year 4", "Ann")
    assert teacher.get(f"{school_class.url}/sheets/test").has("#no-words")
    lesson = school_class.lesson("paced", words=["otter"]).start()
    school_class.arrive(0, lesson).miss(6)
    school_class.pupil_page(0)
    teacher.follow("#print-sheets")
    lesson.host_page("/report")
    teacher.follow("#print-sheets")
