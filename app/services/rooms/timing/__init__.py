"""Time in a room: its clock, timers, start and deadlines."""
