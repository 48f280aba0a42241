"""The language of the pages, which is apart from the language of the words."""
