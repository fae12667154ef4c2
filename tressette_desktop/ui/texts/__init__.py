"""The wording of cards, players, rules and events, shared by the table, the dialogs and the log."""
