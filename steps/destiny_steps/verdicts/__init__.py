"""An engine's replies to verdicts."""
