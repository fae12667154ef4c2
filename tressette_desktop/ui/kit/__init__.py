"""Widgets, the theme and assets that know nothing of Tressette."""
