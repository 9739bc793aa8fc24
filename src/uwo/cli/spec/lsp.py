"""`uwo-spec lsp`."""

import gc

import click


@click.command("lsp")
@click.option("--stdio", is_flag=True, expose_value=False, help="The only transport; some editors pass this.")
def command() -> None:
    """Serve an editor, by the Language Server Protocol on standard input and output."""
    gc.disable()  # the server collects between keystrokes
    from uwo.spec.lsp.requests import answering_server

    server = answering_server()
    try:
        server.start_io()
    finally:
        server.projects.stop()
