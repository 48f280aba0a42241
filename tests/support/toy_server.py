"""The real server around an app that can be slow, huge or broken on request."""

import socket
import time

from flask import Flask, request, stream_with_context

from app.cli.server import as_worker, run_server

MEGABYTES = 200
app = Flask(__name__)


@app.post("/count")
def count():
    print("received", flush=True)
    return str(len(request.get_data()))


@app.get("/slow")
def slow():
    print("begun", flush=True)
    time.sleep(1)
    return "finished"


@app.get("/huge")
def huge():
    @stream_with_context
    def chunks():
        yield from (bytes(2**16) for _ in range(16 * MEGABYTES))
        print("all made at", request.path, flush=True)

    return chunks()


@app.get("/broken/<secret>")
def broken(secret):
    return (str(int(text)) for text in ("1", secret))


def load_worker():
    return as_worker(app)


if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0))
    ready = f"ready at http://127.0.0.1:{listener.getsockname()[1]}/"
    run_server(
        "__main__:load_worker",
        listener,
        when_ready=lambda: print(ready, flush=True),
        one_process=True,
    )
