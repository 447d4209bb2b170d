"""A scenario to the requests that run it."""
