"""Tables, the connection, migrations and backups."""
