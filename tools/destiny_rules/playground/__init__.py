"""What the playground runs in the reader's browser. `site.playground` packs it."""
