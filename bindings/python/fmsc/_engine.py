"""Sends one request to a new process of the engine. The Go package app/call defines the protocol."""

from __future__ import annotations

import contextlib
import json
import subprocess
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np

from ._problems import EngineError, input_error, refusal

PROGRAM = Path(__file__).parent / "bin" / ("fmsc.exe" if sys.platform == "win32" else "fmsc")


class File(NamedTuple):
    name: str
    content: bytes


class Answer(NamedTuple):
    result: dict[str, Any]
    verdict: str
    report: str
    project: bytes


def call(job: str, files: Sequence[File], **request: object) -> Answer:
    try:
        text = json.dumps({"job": job, "files": [f.name for f in files], **request}, default=_plain, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise refusal(f"a setting cannot be used: {error}", "give finite numbers, texts, lists and dicts") from None
    sizes = json.dumps([len(f.content) for f in files])
    line, _, project = _exchange([f"{sizes}\n{text}\n".encode(), *(f.content for f in files)]).partition(b"\n")
    response = json.loads(line)
    if problem := response.get("problem"):
        raise input_error(response["failure"], problem)
    if "failure" in response:
        raise EngineError(response["failure"])
    return Answer(response["result"], response.get("verdict", ""), response.get("report", ""), project)


def _plain(value: object) -> object:
    if isinstance(value, (np.generic, np.ndarray)):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"it is a {type(value).__name__}")


def _exchange(chunks: Sequence[bytes]) -> bytes:
    pipe = subprocess.PIPE
    no_window = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    try:
        engine = subprocess.Popen([PROGRAM, "call"], stdin=pipe, stdout=pipe, stderr=pipe, creationflags=no_window)
    except OSError as error:
        raise EngineError(f"the engine cannot start: {error}; install the wheel for this platform again") from error
    assert engine.stdin and engine.stdout and engine.stderr
    # Threads wait on the pipes, because on Windows Ctrl-C interrupts no read. The input stays
    # open until the end: the engine takes its closing to mean that this process has gone.
    with contextlib.suppress(BrokenPipeError), engine, ThreadPoolExecutor(3) as threads:
        try:
            threads.submit(_send, engine.stdin, chunks)
            output, complaint = threads.submit(engine.stdout.read), threads.submit(engine.stderr.read)
            while wait([output, complaint], timeout=0.1).not_done:
                pass
        except BaseException:
            engine.kill()
            with contextlib.suppress(OSError):
                engine.stdin.close()  # or its error on closing would hide this one
            raise
    if engine.wait() != 0:
        reason = complaint.result().decode(errors="replace").strip() or "it may have run out of memory"
        raise EngineError(f"the engine stopped with status {engine.returncode}: {reason}")
    return bytes(output.result())


def _send(pipe: IO[bytes], chunks: Sequence[bytes]) -> None:
    with contextlib.suppress(OSError):  # an engine that stopped reading says why itself
        pipe.writelines(chunks)
        pipe.flush()
