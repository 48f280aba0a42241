"""Shared tablets that are pinned to a class."""
