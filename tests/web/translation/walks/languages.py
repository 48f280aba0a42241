from tests.support.school_class import SchoolClass


def walk(proofreader):
    teacher = SchoolClass(proofreader.app).teacher
    teacher.submit("#class-language", page_language="ar")
    teacher.post("/language", page_language="xx")
