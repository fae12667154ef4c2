"""The command line. Subcommands never import Qt."""
