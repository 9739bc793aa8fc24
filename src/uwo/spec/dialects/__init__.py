"""Specs as other tools write them: one reader for each, into the same items as the native format."""
