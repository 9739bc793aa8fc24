"""The spec checker. It knows nothing of the orchestrator."""
