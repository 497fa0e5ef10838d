"""Each release's public API, read from source with no build. `lookup.Api` is the way in."""
