"""The hot loops: plain Python that Cython compiles, with the C types in each module's sibling .pxd.

A card is its number, a set of cards a 40-bit mask, a holding the 10 bits of one suit. Seats are numbered densely
from 0. Modules reach each other's functions as `module.name`, the one form that both Python and Cython resolve.
Nothing here divides a negative integer, on which C and Python disagree.
"""
