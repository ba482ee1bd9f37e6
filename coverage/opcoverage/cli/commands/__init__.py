"""One module for each sub-command, which exports it as `command`."""
