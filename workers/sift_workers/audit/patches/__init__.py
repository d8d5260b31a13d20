"""A coding agent as the audit's subject. It needs the `patch` extra."""
