"""Pure decisions: labels, the Development invariant, classification and resolution."""
