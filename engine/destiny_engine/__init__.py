"""The reference engine for Star Wars: Destiny."""
