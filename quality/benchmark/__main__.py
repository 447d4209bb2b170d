import tempfile
from pathlib import Path

import click

from quality.benchmark.alone import PARTS
from quality.benchmark.beside import TRIALS, compared
from quality.benchmark.programs import release, today


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice([*TRIALS, *PARTS]))
@click.option("--beside", default="3afe860", metavar="COMMIT", help="The release to compare with.")
def main(parts: tuple[str, ...], beside: str) -> None:
    """Measure the named parts, by default all of them. Use an otherwise idle machine."""
    for part in parts or (*TRIALS, *PARTS):
        with tempfile.TemporaryDirectory() as folder:
            new = today(Path(folder, "new"))
            if part in TRIALS:
                lines = compared(TRIALS[part], release(beside, Path(folder, "old")), new)
            else:
                lines = PARTS[part](new)
            for line in lines:
                click.echo(line)


if __name__ == "__main__":
    main()
