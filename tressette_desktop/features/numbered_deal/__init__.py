"""This feature copies a deal's number, or plays one."""
