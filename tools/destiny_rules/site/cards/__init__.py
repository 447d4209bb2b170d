"""What the pages of cards show. Their templates are in `templates/cards/`."""
