"""The boundary around direct agents. The hook runs this, so it imports only the standard library."""
