"""A list's settings, from its preview or its editor."""

from app.services.lists.own_lists import ListSettings
from app.web.fields import Choice, Switch, Text
from app.web.forms import Form
from app.words.word_list import ClueMode


class ListForm(Form):
    title = Text()
    language = Text()
    clues = Choice(ClueMode, default=ClueMode.AT_ONCE)
    articles = Switch()

    def settings(self, language: str = "") -> ListSettings:
        """A preview gives the `language` that its words were read in."""
        return ListSettings(
            self.title.data, language or self.language.data, self.clues.data, self.articles.data
        )
