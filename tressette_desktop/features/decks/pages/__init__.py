"""These are the pages and fields of the import dialog."""
