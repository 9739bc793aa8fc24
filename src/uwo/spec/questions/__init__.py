"""Questions to the graph: what an item is linked to, and what a change touches."""
