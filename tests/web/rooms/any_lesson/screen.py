"""A page, read with lxml: BeautifulSoup is too slow for the dozen that each step reads."""

from functools import cached_property

import lxml.html


class Screen:
    def __init__(self, html):
        self.html = html
        self.tree = lxml.html.fromstring(html)

    def has(self, *ids):
        return any(f'id="{it}"' in self.html for it in ids)

    def text(self, element_id):
        return " ".join(self.texts(f"//*[@id='{element_id}']"))

    def texts(self, xpath):
        return [words_of(element) for element in self.tree.xpath(xpath)]

    def rows(self, xpath):
        return [
            [words_of(cell) for cell in row.xpath("th | td")]
            for row in self.tree.xpath(f"{xpath}/tbody/tr")
        ]

    def board(self, attribute):
        return next(iter(self.tree.xpath(f"//*[@id='game']/@data-{attribute}")), None)

    @cached_property
    def forms(self):
        """The id, address and fields of each that can be seen."""
        return [
            (form.get("id", ""), form.action, dict(form.form_values()))
            for form in self.tree.xpath("//form[not(ancestor::*[@hidden])]")
        ]

    def offers(self, *form_ids):
        return any(form_id in form_ids for form_id, _, _ in self.forms)


def words_of(element):
    return " ".join(element.text_content().split())
