"""Retake every picture in docs/images: python -m benchmarks.screenshots

Needs Chromium and the `test` extra.
"""

from collections.abc import Iterator
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps

from app import create_app
from app.clock import clock_set_to
from app.paths import MANUAL
from benchmarks.screenshots.camera import Camera, camera_on
from benchmarks.screenshots.school import TODAY, School
from tests.support.chromium import LAPTOP, PHONE, PROJECTOR
from tests.support.visitor import Visitor

Pictures = Iterator[tuple[str, Image.Image]]

HEIGHT = 560
GAP = 14
COLOURS = 128
ANIMALS = ["elephant - a big grey animal with a trunk", "penguin - a bird that swims"]
WORDS_TO_CHECK = """otter - swims in rivers
heron - a tall wading bird
grey / gray - the colour of a heron
vole - a water vole digs in the bank
newt - it has a crest in spring"""


def playing_alone(camera: Camera, school: School) -> Pictures:
    on_laptop, on_phone = Visitor(school.app), Visitor(school.app)
    on_laptop.play_word("elephant", clue="It never forgets")
    on_laptop.guess(*"esao")
    on_phone.get("/")
    phone = camera.shoot(on_phone, PHONE, color_scheme="dark")
    yield "game", side_by_side(camera.shoot(on_laptop, LAPTOP), phone)


def teachers_pages(camera: Camera, school: School) -> Pictures:
    teacher = school.teacher
    yield "class", camera.shoot(teacher, LAPTOP, school.year4.url)
    yield "report", camera.shoot(teacher, LAPTOP, f"{school.past['Rivers'].url}/report")
    yield "teach", camera.shoot(teacher, LAPTOP, "/teach")
    teacher.preview_list(WORDS_TO_CHECK)
    yield "preview", camera.shoot(teacher, LAPTOP)


def race(camera: Camera, school: School) -> Pictures:
    lesson = school.lesson("race", ANIMALS, title="Animals")
    yield "lobby", camera.shoot(school.teacher, PROJECTOR, lesson.url)
    lesson.start()
    for pupil, hits in zip(lesson.pupils, (4, 2, 7, 1, 5, 3, 6, 2, 4, 7, 3, 5), strict=True):
        school.guess(pupil, hits, misses=hits % 3)
    projector = camera.shoot(school.teacher, PROJECTOR, lesson.url)
    yield "race", projector
    phones = [
        camera.shoot(pupil, PHONE, color_scheme=scheme)
        for pupil, scheme in zip(lesson.pupils, ("light", "dark"), strict=False)
    ]
    yield "class-playing", side_by_side(projector, *phones)
    lesson.do("close")


def together(camera: Camera, school: School) -> Pictures:
    lesson = school.lesson("together", ANIMALS, title="At the zoo").start()
    for letter in "eost":
        lesson.host_page()
        school.teacher.guess(letter)
    lesson.catch_up()
    for pupil, vote in zip(lesson.pupils, "aalanaia", strict=False):
        pupil.guess(vote)
    yield "together", camera.shoot(school.teacher, PROJECTOR, lesson.url)
    lesson.do("close")


def side_by_side(*screens: Image.Image) -> Image.Image:
    framed = [ImageOps.expand(scaled(it), 2, "#222b45") for it in screens]
    width = sum(it.width + GAP for it in framed) - GAP
    sheet, left = Image.new("RGB", (width, framed[0].height), "white"), 0
    for screen in framed:
        sheet.paste(screen, (left, 0))
        left += screen.width + GAP
    return sheet


def scaled(image: Image.Image) -> Image.Image:
    return image.resize((image.width * HEIGHT // image.height, HEIGHT), Image.Resampling.LANCZOS)


def save(name: str, image: Image.Image) -> None:
    path = MANUAL / "images" / f"{name}.png"
    small = scaled(image) if image.height > HEIGHT + GAP else image
    small.quantize(COLOURS, Image.Quantize.FASTOCTREE).save(path, optimize=True)
    print(f"{path.name}: {path.stat().st_size // 1024} KB")


def main() -> None:
    with TemporaryDirectory() as data_dir, clock_set_to(TODAY):
        app = create_app({"TESTING": True, "DATA_DIR": data_dir, "DATABASE_URL": None})
        school = School(app)
        with camera_on(app) as camera:
            for scene in (playing_alone, teachers_pages, race, together):
                for name, image in scene(camera, school):
                    save(name, image)


if __name__ == "__main__":
    main()
