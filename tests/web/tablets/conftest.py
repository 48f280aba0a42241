import pytest

from tests.support.school_class import SchoolClass
from tests.support.tablets import pin_tablet


@pytest.fixture
def year4(visitor):
    return SchoolClass(visitor, "Year 4", "Ann", "Ben")


@pytest.fixture
def tablet(year4):
    return pin_tablet(year4, title="Red iPad")
