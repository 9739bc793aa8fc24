"""The rules, by group."""
