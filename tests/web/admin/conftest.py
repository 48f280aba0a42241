import pytest

from tests.support.admin import administrator


@pytest.fixture
def admin(app):
    return administrator(app)


@pytest.fixture
def log(admin):
    """What has been logged since the administrator was made, oldest first."""
    return lambda: admin.get("/admin/log").texts(".what")[::-1][1:]
