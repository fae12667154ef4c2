"""Copying a deal's number, and playing one."""
