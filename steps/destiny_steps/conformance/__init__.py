"""What a case needs of an engine, and giving an engine only the cases that it declares."""
