"""The frozen types that the other packages pass on: a Request goes in, and an Answer comes out."""
