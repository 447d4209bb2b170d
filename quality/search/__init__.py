"""Measuring and fitting the site's search."""
