"""This package puts Tressette a chiamare into words."""
