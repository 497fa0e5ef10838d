"""Work on text that needs no knowledge: templates, patterns, redaction and fingerprints."""
