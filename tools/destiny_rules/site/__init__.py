"""The rules site. `generate.generate` makes its pages; only `plugin` and `output` know MkDocs."""
