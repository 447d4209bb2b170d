"""Puts the pages through MkDocs and its theme one at a time, and not all in one go."""
