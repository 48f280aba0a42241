"""Does what deploy/docker asks of Docker, with no engine and no base images. For check-recipes.

    containers.py build                      runs the Dockerfile's steps, on this system
    containers.py run SERVICE [COMMAND...]   as the service's user, with its environment
    containers.py health SERVICE

Run it in deploy/docker. It writes to /opt, /etc and /var. Services share one network and one
file system, so a volume is only checked to be its user's.
"""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from string import Template

CHECKOUT = Path(__file__).resolve().parents[2]


@dataclass
class Image:
    environment: dict = field(default_factory=lambda: dict(os.environ))
    steps: list = field(default_factory=list)
    user: str = "0"
    command: list = field(default_factory=list)
    health: list = field(default_factory=list)


def read_images():
    images = {}
    for line in Path("Dockerfile").read_text().replace("\\\n", "").splitlines():
        match line.split(maxsplit=1):
            case ["FROM", rest]:
                image = images[rest.split()[-1]] = Image()
            case ["ENV" | "ARG", rest]:
                name, value = rest.split("=")
                image.environment[name] = Template(value).substitute(image.environment)
            case ["RUN" | "COPY" as kind, rest]:
                image.steps.append((kind, rest))
            case ["USER", rest]:
                image.user = rest.partition(":")[0]
            case ["CMD", rest]:
                image.command = json.loads(rest)
            case ["HEALTHCHECK", rest]:
                image.health = json.loads(rest.partition(" CMD ")[2])
            case [] | ["#" | "EXPOSE", _]:
                pass
            case _:
                sys.exit(f"Cannot follow: {line}")
    return images


def copy(source, target):
    Path(target).parent.mkdir(parents=True, exist_ok=True)
    (shutil.copytree if source.is_dir() else shutil.copy)(source, target)


def build():
    context = Path("/run/context")
    for line in Path("Dockerfile.dockerignore").read_text().splitlines():
        if line.startswith("!"):
            copy(CHECKOUT / line[1:], context / line[1:])
    for image in read_images().values():
        for kind, step in image.steps:
            if kind == "COPY":
                source, target = step.split()
                copy(context / source, target)
            else:
                subprocess.run(["sh", "-c", step], cwd="/", env=image.environment, check=True)


def run(name, command, *, health=False):
    config = subprocess.check_output(["docker-compose", "config", "--format", "json"])
    service = json.loads(config)["services"][name]
    image = read_images()[service["build"]["target"]]
    assert image.user != "0", f"{name} would run as root"
    for volume in service["volumes"]:
        assert Path(volume["target"]).stat().st_uid == int(image.user), volume
    command = image.health if health else command or service.get("command") or image.command
    added = "".join(f",+{it.lower()}" for it in service.get("cap_add", []))
    as_user = [f"--reuid={image.user}", f"--regid={image.user}", "--clear-groups"]
    as_user += [f"--inh-caps=-all{added}", f"--ambient-caps=-all{added}"]
    os.chdir("/")
    environment = image.environment | service["environment"] | {"HOME": "/"}
    os.execvpe("setpriv", ["setpriv", *as_user, *command], environment)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["build"]:
            build()
        case ["run", name, *command]:
            run(name, command)
        case ["health", name]:
            run(name, [], health=True)
        case _:
            sys.exit(__doc__)
