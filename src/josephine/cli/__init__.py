"""The `josephine` command."""
