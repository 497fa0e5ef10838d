"""Text or a log in, failures out, with the root cause first."""
