"""The repository, the worktrees that UWO makes in it, and the gates that run there."""
