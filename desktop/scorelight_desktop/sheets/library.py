"""Reads the built-in sheets and an owner's, says where one is wrong, and packs them."""

import difflib
import json
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from scorelight_desktop.errors import UserError
from scorelight_desktop.firmware import ROOT
from scorelight_desktop.sheets import model
from scorelight_desktop.sheets.model import Sheet

MOST_SHEETS = 120
_LARGEST_FILE = 64_000
_LARGEST_COMPACT = 1500  # a saved game carries its sheet, and must still have room for play
_PARTS: dict[str, type[model.Part]] = {
    "row": model.Row,
    "action": model.Action,
    "tie": model.Tie,
    "track": model.Track,
    "rounds": model.Rounds,
    "milestones": model.Milestone,
}


def compact(sheet: Sheet) -> bytes:
    return json.dumps(sheet.compact(), separators=(",", ":")).encode()


def read(path: Path) -> Sheet:
    if path.stat().st_size > _LARGEST_FILE:
        raise UserError(f"{path} is too large for a sheet: the most is {_LARGEST_FILE} bytes.")
    try:
        data = tomllib.loads(path.read_text(encoding="utf-8-sig").replace("\N{NBSP}", " "))
        sheet = Sheet.model_validate(data)
    except UnicodeDecodeError:
        raise UserError(f"{path} is not UTF-8 text: save it again with that encoding.") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        advice = (
            'Each line is name = value, with text in straight "quotes" '
            "and true or false in small letters"
        )
        raise UserError(f"{path} is not TOML: {error}. {advice}.") from None
    except ValidationError as invalid:
        # A misspelt key also makes the right one missing, and is the better thing to hear of.
        error_found = min(invalid.errors(), key=lambda each: each["type"] != "extra_forbidden")
        raise UserError(f"{path}{_explain(data, error_found)}.") from None
    if len(compact(sheet)) > _LARGEST_COMPACT:
        raise UserError(
            f"{path} takes {len(compact(sheet))} bytes on the device, and the most is "
            f"{_LARGEST_COMPACT}: shorten or drop some hints."
        )
    return sheet


def _explain(data: dict[str, Any], error: Any) -> str:
    where: list[str] = []
    kind: type[model.Part] = Sheet
    inside: Any = data
    for step in error["loc"]:
        try:
            inside = inside[step]
        except KeyError, IndexError, TypeError:
            inside = {}
        if isinstance(step, int):
            name = inside.get("name") if isinstance(inside, dict) else None
            where[-1] += f" {step + 1}" + (f" ({str(name)[:30]})" if name else "")
        elif step != "[key]":
            where.append(str(step))
            kind = _PARTS.get(step, kind) if step != error["loc"][-1] else kind
    message: str = error["msg"].removeprefix("Value error, ")
    if error["type"] == "extra_forbidden":
        known = list(kind.model_fields)
        close = difflib.get_close_matches(where[-1].lower(), known, 1)
        message = "there is no such key: " + (
            f"write {close[0]}" if close else "use " + ", ".join(known)
        )
    elif error["type"] == "missing":
        message = "it is missing: add it"
    elif error["type"] == "list_type" and where[-1] in ("row", "action", "tie"):
        message = f"begin each with double brackets: [[{where[-1]}]]"
    return "".join(f", {each}" for each in where) + ": " + message[0].lower() + message[1:]


def _folder(folder: Path) -> dict[str, Sheet]:
    if not folder.is_dir():
        raise UserError(f"There is no folder of sheets at {folder}.")
    files = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    for path in files:
        if path.name.lower().endswith(".toml.txt"):
            raise UserError(f"{path} would not be read: rename it to end in .toml.")
    paths = [path for path in files if path.suffix.lower() == ".toml"]
    if not 0 < len(paths) <= MOST_SHEETS:
        raise UserError(f"{folder} has {len(paths)} .toml files: it needs 1 to {MOST_SHEETS}.")
    sheets: dict[str, Sheet] = {}
    for path in paths:
        sheet = read(path)
        for other, known in sheets.items():
            if known.name.lower() == sheet.name.lower():
                raise UserError(f"{path}, name: {other}.toml is also {sheet.name!r}: rename one.")
        sheets[path.stem] = sheet
    return sheets


def library(owners: Path | None) -> dict[str, Sheet]:
    """By file name. An owner's sheet takes the place of a built-in one of the same name."""
    own = _folder(owners) if owners else {}
    names = {sheet.name.lower() for sheet in own.values()}
    built_in = _folder(ROOT / "rules" / "sheets")
    return {
        stem: sheet for stem, sheet in built_in.items() if sheet.name.lower() not in names
    } | own


def board_file(sheets: dict[str, Sheet]) -> bytes:
    """Six digits give the size of the index, which lists [name, size] of the sheets after it."""
    ordered = sorted(sheets.values(), key=lambda sheet: sheet.name.lower())
    bodies = [compact(sheet) for sheet in ordered]
    index = json.dumps(
        [[sheet.name, len(body)] for sheet, body in zip(ordered, bodies, strict=True)]
    )
    return b"%06d%s%s" % (len(index), index.encode(), b"".join(bodies))


@cache
def built_in_file() -> bytes:
    return board_file(library(None))
