"""The folder that a build is written to, which may hold files of the user's too."""
