"""What a job gives back."""

from __future__ import annotations

import contextlib
import html
import os
import secrets
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from ._engine import Answer, File, call
from ._problems import refusal


class Report(str):
    """A report's HTML, which a notebook shows as a page."""

    def _repr_html_(self) -> str:
        # A frame keeps the report's styles and the notebook's apart.
        style = "width: 100%; height: 40rem; border: 0; background: white"
        return f'<iframe title="FMSC report" sandbox style="{style}" srcdoc="{html.escape(self)}"></iframe>'

    def save(self, path: str | os.PathLike[str]) -> None:
        _write_whole(Path(path), self.encode())


class Result(Mapping[str, Any]):
    """The fields that the command line's --json prints, by key or as attributes. print() gives its verdict.

    A pickle or a copy holds these and the project, but never the data.
    """

    def __init__(self, answer: Answer, files: Sequence[File] = ()) -> None:
        self._fields, self._verdict, self._project, self._files = answer.result, answer.verdict, answer.project, files

    def __getitem__(self, key: str) -> Any:
        return self._fields[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._fields:
            raise AttributeError(f"the result has no field {name!r}")
        return self._fields[name]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._fields]

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_files": ()}

    def __repr__(self) -> str:
        return f"<fmsc.{type(self).__name__} of {self['rows']} rows, with the fields {', '.join(self)}>"

    def __str__(self) -> str:
        return self._verdict

    def _repr_html_(self) -> str | None:
        return self.report()._repr_html_() if self._project else None

    def report(self, *, title: str = "", hide_under: int = 0, rows: bool = False) -> Report:
        """Returns the printable report. It can hide counts under a size, or else show typical rows or name the teams' people."""
        options = {"title": title, "hide_under": hide_under, "rows": rows}
        return Report(call("open", self._saved(with_data=rows), report=options).report)

    def save(self, path: str | os.PathLike[str], *, data: bool = True) -> None:
        """Writes a project, such as people.fmsc, that the page and `fmsc open` read.

        It holds the rows, since no file does. Without `data`, the page can only place new rows in its clusters.
        """
        files = self._saved(with_data=data)
        _write_whole(Path(path), call("open", files, project={"data": True}).project if data else self._project)

    def _saved(self, *, with_data: bool) -> list[File]:
        if not self._project:
            raise refusal("this job makes no report or project", "audit its labels to get one")
        if with_data and not self._files:
            raise refusal(
                "a pickled or copied result does not hold its data", "run the job again, or save with data=False, or report with rows=False"
            )
        return [File("project", self._project), *(self._files if with_data else ())]


class Teams(Result):
    """Teams, whose `teams` gives each row's team: as `keep` calls it, or else by its name."""

    def __init__(self, made: Result, teams: Any) -> None:
        vars(self).update(vars(made))
        self.teams = teams


class Repair(Result):
    """A repair, whose `repaired` holds the new labels in the type that the old were given in."""

    def __init__(self, answer: Answer, repaired: Any) -> None:
        super().__init__(answer)
        self.repaired = repaired


def _write_whole(path: Path, content: bytes) -> None:
    """Leaves any file that was there as it was, if the write fails."""
    path = path.expanduser().resolve()
    mode = path.stat().st_mode & 0o777 if path.exists() else 0o666
    draft = path.with_name(f".fmsc-{secrets.token_hex(8)}.tmp")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # which would name the draft
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
