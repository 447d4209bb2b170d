"""The reverse of the language: a position and moves of the protocol, as steps."""
