"""The book's files, entries and links."""
