"""Following the answers that a request gives for its moves."""
