"""Named numbers. They are all in codes.pxd, where the compiled modules read them as C constants."""
