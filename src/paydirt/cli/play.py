"""`paydirt play`."""

from typing import Annotated

import typer

from paydirt.cli import options

EXAMPLES = options.examples(
    "paydirt play",
    "paydirt play --game northwest-territory",
    "paydirt play --port 9000 --no-browser",
    "paydirt play --host 0.0.0.0 --allowed-host cards.example.org --workers 2",
)


def play(
    host: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS", help="Where to listen. PAYDIRT_HOST", show_default="this machine"
        ),
    ] = None,
    port: Annotated[
        int | None, typer.Option(metavar="N", help="0 takes any free port. PAYDIRT_PORT")
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address. PAYDIRT_NO_BROWSER")
    ] = False,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="A SQLite or PostgreSQL database. PAYDIRT_DATABASE",
            show_default="in your data folder",
        ),
    ] = None,
    workers: Annotated[
        int | None,
        typer.Option(metavar="N", help="Server processes. PAYDIRT_WORKERS", show_default="1"),
    ] = None,
    allowed_host: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="A name that players use; repeat for more. PAYDIRT_ALLOWED_HOST"
        ),
    ] = None,
    report_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where players send problem reports. PAYDIRT_REPORT_URL"),
    ] = None,
    game: Annotated[
        str | None,
        typer.Option(
            "--game", metavar="GAME", help="Open this game.", show_default="the last played"
        ),
    ] = None,
    draw: options.Draw = None,
    passes: options.Passes = None,
    notice: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Your own text for the privacy page. PAYDIRT_NOTICE"),
    ] = None,
) -> None:
    """Serve the site and open it in your browser.

    An option that is left out is read from the environment variable beside it.
    """
    from paydirt.web import Settings, serve, table_address

    settings = Settings.from_environment(
        host=host,
        port=port,
        open_browser=False if no_browser else None,
        database=database,
        workers=workers,
        allowed_hosts=tuple(allowed_host) if allowed_host else None,
        report_url=report_url,
        notice=notice,
    )
    serve(settings, table_address(game and game.lower(), draw, passes))
