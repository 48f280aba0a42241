"""A list's settings, from its preview or its editor."""

from app.engine.languages import alphabet_for
from app.services.errors import as_field_error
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
        with as_field_error("language"):
            code = alphabet_for(language or self.language.data).code
        return ListSettings(self.title.data, code, self.clues.data, self.articles.data)
