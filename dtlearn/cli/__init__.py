"""The dtlearn command. Every error is one line."""

from typing import Any

import click

from .export import export
from .lab import lab
from .teaching import assign, worksheet
from .tree import tree


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            raise click.ClickException(error.format_message()) from None
        except (ValueError, OSError) as error:
            raise click.ClickException(" ".join(str(error).splitlines())) from None


@click.group(cls=Commands, commands=[lab, tree, assign, worksheet, export])
@click.version_option(package_name="dtlearn")
def main() -> None:
    """Learn and teach decision trees, one step at a time."""
