"""Find advice that names what a release of Burn lacks. docs/guides.md describes the rules."""
