"""The review steps through finished deals with the coach."""
