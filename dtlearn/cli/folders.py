"""What the commands that write a folder share."""

from pathlib import Path

import click

from ..course.folder import add_files

FOLDER = click.Path(file_okay=False, path_type=Path)


def write(folder: Path, files: dict[str, bytes]) -> Path:
    """Add the files, say what was done, and return the folder's full path."""
    folder = folder.expanduser().resolve()
    try:
        added, changed = add_files(folder, files)
    except OSError as error:
        raise ValueError(f"Cannot write the files ({error}): choose another DIR.") from None
    what = " and ".join(added) if len(added) <= 2 else f"{len(added)} files"
    click.echo(f"Added {what} to {folder}" if added else f"Nothing is missing from {folder}")
    if changed:
        click.echo(f"Kept your version of {', '.join(changed)}.")
    if len(added) < len(files):
        click.echo("For a fresh copy of a file, rename or delete yours and run this again.")
    return folder
