"""Opening a match record, and saving one."""
