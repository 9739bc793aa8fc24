"""pytest-bdd's step lookup, worked out from the source."""
