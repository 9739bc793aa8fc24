"""All that knows Claude Code: the dispatcher, the launch and its guard, settings, the scripted model."""
