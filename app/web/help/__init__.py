"""The manual, as pages of the site."""
