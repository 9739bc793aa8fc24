"""Definitions, policy, model profiles and the lifecycle. Pure once the files are read."""
