"""What a school's server adds: its switches, privacy page and health check."""
