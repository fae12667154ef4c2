"""The About page names the version and shows the licences."""
