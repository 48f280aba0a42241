"""Real servers in the place of an app, so that a Visitor or a Lesson can use them over HTTP."""

from contextlib import closing
from http.client import HTTPConnection
from itertools import count

from werkzeug import Request, Response
from werkzeug.test import Client


class Remote:
    """Each browser sends its requests to each of `urls` in turn, as a load balancer might."""

    def __init__(self, *urls):
        self.urls = urls

    def test_client(self):
        turns = count()

        @Request.application
        def forward(request):
            return _send(request, self.urls[next(turns) % len(self.urls)])

        return Client(forward)


def _send(request, url):
    with closing(HTTPConnection(url.removeprefix("http://"), timeout=60)) as server:
        server.request(request.method, request.full_path, request.get_data(), dict(request.headers))
        reply = server.getresponse()
        return Response(reply.read(), reply.status, reply.getheaders())
