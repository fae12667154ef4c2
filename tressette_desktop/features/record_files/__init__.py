"""This feature opens and saves match records."""
