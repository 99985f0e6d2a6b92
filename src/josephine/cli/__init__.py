"""Only the name that the launcher of release 0.1 imports. The command is in `hosts.cli`."""
