"""The About dialog names the version and shows the licences."""
