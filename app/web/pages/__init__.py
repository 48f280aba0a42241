"""One blueprint for each feature."""

from app.web.pages import (
    accounts,
    challenges,
    daily,
    games,
    health,
    home,
    lists,
    new_lists,
    picker,
    winners,
)

BLUEPRINTS = [
    page.blueprint
    for page in (
        accounts,
        challenges,
        daily,
        games,
        health,
        home,
        lists,
        new_lists,
        picker,
        winners,
    )
]
