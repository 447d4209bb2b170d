"""Every case's verdict on record, so that a run fails only if one gets worse."""
