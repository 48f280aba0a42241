"""Running a school's server: its policy, quotas, health and purging."""
