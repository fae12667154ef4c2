"""This package puts Traversone into words."""
