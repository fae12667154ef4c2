"""The program that draws the Piacentine deck."""
