"""A run on disk: its journal, its store of documents, its manifest and its lock."""
