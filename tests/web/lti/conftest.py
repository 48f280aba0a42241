import pytest

from tests.support.course import Course
from tests.support.platform import running_platform


@pytest.fixture(scope="session")
def platform():
    with running_platform() as running:
        yield running


@pytest.fixture
def course(app, platform):
    return Course(app, platform)


@pytest.fixture
def homework(course):
    return course.set_homework()
