"""Talking to an engine, in this process or another."""
