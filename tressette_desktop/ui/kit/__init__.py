"""The kit has the widgets, the theme and the assets, none of which knows the rules of Tressette."""
