from tests.support.school_class import SchoolClass
from tests.support.tablets import PASSCODE, pin_tablet, pinning_link, tap
from tests.support.visitor import Visitor


def walk(proofreader):
    proofreader.allow_foreign_list_titles()
    teacher, tablet = Visitor(proofreader.app), Visitor(proofreader.app)
    school_class = SchoolClass(teacher, "Year 4", "Ann")
    assert teacher.get(pinning_link(school_class)).status == 422
    tablet.get("/tablet")
    assert tablet.submit("#find-class", code="1").status == 422
    tablet.get(pinning_link(school_class))
    assert tablet.submit("#pin", passcode="1").status == 422
    pin_tablet(school_class, tablet)
    test = school_class.lesson("paced", words=["vole"], for_marks="on")
    tap(tablet, "Ann")
    assert tablet.post("/join", code=test.code).status == 422
    assert tablet.get("/teach").status == 403
    tablet.get("/tablet/unpin")
    assert tablet.submit("#unpin", passcode="1").status == 422
    assert tablet.submit("#unpin", passcode=PASSCODE).has(".notice")
    pin_tablet(school_class)
    teacher.get(f"{school_class.url}/tablets")
    assert teacher.submit("#tablets form").has(".notice")
