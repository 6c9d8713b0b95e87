"""Reading the files of a data set's folder."""

import csv
import gzip
import io
import json
import tarfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any


def read_bytes(path: Path) -> bytes:
    return gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()


def read_text(path: Path, encoding: str = "utf-8-sig") -> str:
    return read_bytes(path).decode(encoding)


def read_lines(path: Path) -> list[str]:
    return read_text(path).replace("\r\n", "\n").removesuffix("\n").split("\n")


def read_csv(path: Path, encoding: str = "utf-8-sig", header: list[str] | None = None) -> Iterator[dict[str, str]]:
    return csv.DictReader(io.StringIO(read_text(path, encoding), newline=""), header)


def read_tsv(path: Path) -> Iterator[dict[str, str]]:
    return csv.DictReader(read_lines(path), delimiter="\t", quoting=csv.QUOTE_NONE)


def read_xlsx(path: Path) -> Iterator[dict[str, str]]:
    import openpyxl  # Most sets can then be read with nothing installed.

    header, *rows = openpyxl.load_workbook(io.BytesIO(read_bytes(path)), read_only=True).worksheets[0].values
    return ({name: "" if cell is None else str(cell) for name, cell in zip(header, row, strict=False)} for row in rows)


def read_json_lines(path: Path) -> Iterator[dict[str, Any]]:
    return map(json.loads, read_lines(path))


def read_archive(path: Path) -> dict[str, bytes]:
    with tarfile.open(path) as archive:
        return {member.name: file.read() for member in archive if (file := archive.extractfile(member))}
