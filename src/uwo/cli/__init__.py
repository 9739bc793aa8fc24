"""The command lines. Each command is a module, imported only when it is called."""
