"""What search and previews are given. The search itself is in `docs/assets/search/`."""
