"""Changes to the editor's text that mend it, each tried before it is offered.

`remedying`, `rekeying`, `supplying` and `copies` guess at changes, as edits to a `revision`.
`search` tries them, and follows each up until the line is sound. `offers` makes them into buttons.
"""
