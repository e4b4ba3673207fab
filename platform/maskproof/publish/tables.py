"""Where the swap tables of unrelated documents lie: in a folder beside the table of their release."""

from pathlib import Path

from maskproof.core.errors import SettingError


def own_tables(table: Path) -> Path:
    return Path(f"{table}.documents")


def own_table(table: Path, output: str) -> Path:
    """The table of the document that was released under a name, whatever its suffix."""
    return own_tables(table) / f"{Path(output).stem}.json"


def table_for(table: Path, output: str) -> Path:
    """The table that restores a file of this name."""
    if not own_tables(table).exists():
        return table
    if not own_table(table, output).exists():
        raise SettingError(
            "Each document of this release has its own numbering. Keep its released name, "
            f"or give its table: table={own_table(table, 'document-0001')} and so on."
        )
    return own_table(table, output)
