"""This package puts Terziglio into words."""
