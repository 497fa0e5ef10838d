"""Compare a failure with what is known: by its message, by its line, and by its meaning."""
