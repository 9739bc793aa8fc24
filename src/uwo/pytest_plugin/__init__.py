"""The pytest plugin. pytest imports this in every project, so it must stay light."""
