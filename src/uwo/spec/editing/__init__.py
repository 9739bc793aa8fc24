"""Edits to a project that nobody should make by hand. Each is planned first, and then saved or sent."""
