"""The rules site. `generate` makes its pages, and knows nothing of MkDocs."""
