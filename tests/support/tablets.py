"""A tablet that is pinned to a class."""

from tests.support.visitor import Visitor

PASSCODE = "2468"


def pinning_link(school_class):
    teacher = school_class.teacher
    teacher.get(f"{school_class.url}/tablets")
    page = teacher.submit("#get-code") if teacher.page.has("#get-code") else teacher.page
    return page.one("#pin-this-device")["href"]


def pin_tablet(school_class, device=None, title=""):
    device = device or Visitor(school_class.teacher.app)
    device.get(pinning_link(school_class))
    device.submit("#pin", title=title, passcode=PASSCODE)
    return device


def tap(tablet, name):
    buttons = tablet.get("/tablet").soup.select("#names button")
    button = next(it for it in buttons if it.bdi.text == name)
    return tablet.submit("#names", pupil=button["value"])
