"""The program that draws the Triestine deck."""
