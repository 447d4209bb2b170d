"""`destiny-rules smoke`: one probe for each shape of message, and what a wrong reply points to."""
