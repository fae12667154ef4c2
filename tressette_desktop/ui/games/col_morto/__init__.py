"""This package puts Tressette col morto into words."""
