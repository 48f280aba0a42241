from tests.support.school_class import SchoolClass
from tests.support.visitor import Visitor


def walk(proofreader):
    teacher = Visitor(proofreader.app)
    teacher.get(SchoolClass(teacher, "4B", "Ada").url)
    teacher.submit("#class-language", page_language="ar")
    teacher.post("/language", page_language="xx")
