"""The pages for deck lists and formats."""
