"""UWO, a spec-first toolkit."""
