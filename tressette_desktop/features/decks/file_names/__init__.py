"""This package works out from their names which image file is which card. It needs no Qt."""
