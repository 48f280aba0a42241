from tests.support.admin import administrator


def walk(proofreader):
    admin = administrator(proofreader.app)
    admin.get("/admin")
    admin.get("/admin/log")
    admin.get("/admin/log?page=2")
