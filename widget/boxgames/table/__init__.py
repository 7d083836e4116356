"""Who may see and do what: messages in, views out."""
