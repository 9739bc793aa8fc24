"""The language server. Only `server` and `positions` know the protocol; the rest speak in spans and edits."""
