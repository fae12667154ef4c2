"""The loops on rows of `WIDTH` numbers are in vectors.h, which vectors.pxd offers to compiled modules."""


def instructions():
    """Name the vector instructions that the loops use on this processor."""
    return instructions_in_use().decode()
