"""Where a table is shown: the notebook, the one-link page, the room server, the command line."""
