"""Test results, read into outcomes of scenarios and rolled up to the spec's items."""
