"""The sheets laid over the table. Unlike dialogs, they leave the menus working."""
