"""`serve`: a site of which nothing is made until a browser asks for it."""
