"""Work on a whole database: migrating it, backing it up, restoring it and moving it."""
