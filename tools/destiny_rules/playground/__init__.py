"""The playground. `browser` runs in the reader's browser, and the rest builds what it needs."""
