"""The website: read the form, call a service, render."""
