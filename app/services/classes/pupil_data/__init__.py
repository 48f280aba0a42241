"""All that is kept about one pupil: finding it, giving them a copy, and erasing it."""
