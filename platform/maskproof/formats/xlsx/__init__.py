"""XLSX workbooks: `cells` reads the sheets, and `parts` everything else."""

from maskproof.formats.xlsx.cells import read, sheets

__all__ = ["read", "sheets"]
