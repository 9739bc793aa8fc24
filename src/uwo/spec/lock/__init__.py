"""Suspect links: what each requirement and criterion said when it was last accepted."""
