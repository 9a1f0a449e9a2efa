"""The command line: options and printing. Each command loads what it needs when it runs."""


def main() -> None:
    # Imported here because every worker process imports the script that calls this.
    from paydirt.cli.app import run

    run()
