"""The player imports and renames decks here.

Imports point down this list: `dialog`, `rename` and `check`; `pages`; `loading`; `montage`; `file_names` and `images`.
"""
