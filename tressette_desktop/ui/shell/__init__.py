"""The program around the table: starting and ending, the main window, its menus, and where to go next."""
