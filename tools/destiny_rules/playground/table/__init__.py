"""The table of the playground, which reads and writes the same text as the editor."""
