"""The `coverage` command. Each sub-command is a thin call into the library, in a module of its own."""

import importlib
from typing import Any

import click

from opcoverage.errors import OpcoverageError

# A command's module is imported only when it runs, which keeps the heavy libraries off the path of `query`.
COMMANDS = ("scrape",)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"opcoverage.cli.commands.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except OpcoverageError as error:
            click.echo(f"Error: {error}", err=True)
            ctx.exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
def cli() -> None:
    """Will this operator, or this model, run on that backend at that release?"""


def main() -> None:
    cli()
