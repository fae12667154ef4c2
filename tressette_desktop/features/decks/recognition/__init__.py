"""Working out which picture is which card, from file names and sheets. It needs no Qt."""
