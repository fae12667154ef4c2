"""This package holds the code behind build.py and the PyInstaller specs."""
