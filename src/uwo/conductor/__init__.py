"""The use cases that join the decisions to a project's files."""
