from tests.support.admin import administrator
from tests.support.course import ANA, TEACHER, Course, play
from tests.support.platform import running_platform
from tests.support.visitor import Visitor


def walk(proofreader):
    app = proofreader.app
    proofreader.allow("Ms Okafor Ada Ana Ben Cy Year client deployment")
    proofreader.allow_foreign_list_titles()
    with running_platform() as platform:
        course, admin = Course(app, platform, is_trusted=False), administrator(app)
        invitation = admin.get("/admin/platforms").text("#registration-url")
        query = f"openid_configuration={platform.url}/registration&registration_token=once"
        admin.get(f"{invitation}?{query}")
        admin.client.get("/lti/jwks")
        assert course.class_page().page.status == 403
        admin.get("/admin/platforms")
        admin.submit("form[id^=allow-]")
        assert course.launch(TEACHER).submit("#pick-new", words="otter - swims\n1").has(".caution")
        link = course.set_homework(count="1")
        proofreader.allow(link["custom"]["opens"])
        course.launch(TEACHER)
        assert course.launch(TEACHER, link, admin).page.has("#join-accounts")
        assert course.send(Visitor(app), course.form_for(ANA, link)).has("#open")
        play(course.launch(ANA, link), "win")
        platform.fails = lambda: 403
        course.send_grades()
        course.class_page().follow("#platform-trouble a")
        app.extensions["grade_sender"].stop()
    proofreader.endpoints_read.add("lti.login")  # it only ever redirects or refuses
