"""What a player may see of a game, made ready for the templates."""
