"""What build.py and the PyInstaller specs are made of."""
