"""The review, which steps through finished deals with the coach."""
