"""Search any set of documents by meaning and by words. It knows nothing of errors."""
