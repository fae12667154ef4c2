"""This package has the main window and its start, the table of routes and the table of commands."""
