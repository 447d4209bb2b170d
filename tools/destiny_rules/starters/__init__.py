"""The files that `destiny-rules new` starts for an author to complete."""
