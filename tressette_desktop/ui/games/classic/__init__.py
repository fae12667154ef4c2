"""This package puts classic Tressette and Trešeta into words."""
