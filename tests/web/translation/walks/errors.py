import errno

from flask import abort

from tests.support.visitor import Visitor


def walk(proofreader):
    app = proofreader.app
    app.add_url_rule("/fail/<int:status>", "fail", lambda status: abort(status))
    app.add_url_rule("/full-disk", view_func=_fill_the_disk)
    visitor = Visitor(app)
    for status in (400, 403, 404, 405, 413, 418, 500):
        assert visitor.get(f"/fail/{status}").status == status
    assert visitor.get("/full-disk").status == 503


def _fill_the_disk():
    raise OSError(errno.ENOSPC, "No space left on device")
