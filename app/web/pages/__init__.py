"""One blueprint for each feature."""

from app.web.pages import challenges, daily, games, health, home, winners

BLUEPRINTS = [page.blueprint for page in (home, games, challenges, daily, winners, health)]
