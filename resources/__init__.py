"""Art, sounds and translations, installed as tressette_desktop.resources."""
