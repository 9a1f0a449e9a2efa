"""The `paydirt` command, and how it ends when something goes wrong."""

import io
import sys
from typing import Annotated, NoReturn

import typer

from paydirt.batch import BatchError
from paydirt.cli import advise, autoplay, deal, play, solve, survey
from paydirt.cli.options import examples
from paydirt.cli.output import BAD_INPUT, FAILED, complain
from paydirt.rules import PaydirtError

app = typer.Typer(
    context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100},
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    epilog=examples("paydirt", "paydirt solve --number 7 --draw 3", "paydirt solve --help"),
)
app.command(epilog=play.EXAMPLES)(play.play)
app.command(epilog=deal.EXAMPLES)(deal.deal)
app.command(epilog=solve.EXAMPLES)(solve.solve)
app.command(epilog=advise.EXAMPLES)(advise.advise)
app.command(epilog=autoplay.EXAMPLES)(autoplay.autoplay)
app.command(epilog=survey.EXAMPLES)(survey.survey)

_OWN_OPTIONS = ("--help", "-h", "--version", "--install-completion", "--show-completion")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib import metadata

        print("paydirt", metadata.version("paydirt-solitaire"))
        raise typer.Exit


@app.callback()
def paydirt(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version)
    ] = False,
) -> None:
    """Solitaire in the browser, on deals proven winnable, and the exact solver behind it.

    With no command, it plays.
    """


def run() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(_with_command(sys.argv[1:]), prog_name="paydirt")
    except PaydirtError as error:
        _fail(str(error), BAD_INPUT)
    except BatchError as error:
        _fail(str(error), FAILED)
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}." if error.filename else str(error), FAILED)


def _with_command(arguments: list[str]) -> list[str]:
    """`paydirt` and `paydirt --port 9000` mean `paydirt play`."""
    if arguments and (arguments[0] in _OWN_OPTIONS or not arguments[0].startswith("-")):
        return arguments
    return ["play", *arguments]


def _fail(message: str, status: int) -> NoReturn:
    complain(message)
    sys.exit(status)
