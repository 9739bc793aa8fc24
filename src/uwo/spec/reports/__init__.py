"""One module per `--format`; each has `render(report)`."""
