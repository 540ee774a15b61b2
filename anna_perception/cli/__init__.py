"""The anna command, a module a subcommand."""
