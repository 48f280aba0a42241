from app.policy import Policy
from tests.support.visitor import Visitor


def walk(proofreader):
    visitor = Visitor(proofreader.app)
    proofreader.app.extensions["policy"] = Policy(school_name="42", school_contact="555")
    assert visitor.get("/privacy").has("#school")
    visitor.client.get("/healthz")
    proofreader.app.extensions["policy"] = Policy(solver=False, staff_only=True)
    assert visitor.get("/solver").status == 403
    assert visitor.get("/lists/new").status == 403
    proofreader.app.extensions["policy"] = Policy(max_database_mb=0)
    assert visitor.post("/games").status == 403
