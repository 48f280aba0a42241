from tests.support.visitor import Visitor


def walk(proofreader):
    visitor = Visitor(proofreader.app)
    visitor.client.get(visitor.get("/help").soup.select_one("#manual img")["src"]).close()
