"""A position or a deal is sent to a friend as a line of text or a picture, and opened by pasting the line."""
