"""How lists write a word: with alternatives, endings, an article, or notes beside it."""
