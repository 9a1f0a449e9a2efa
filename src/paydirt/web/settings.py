"""A host's options, each of which can also come from a `PAYDIRT_*` variable."""

import os
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any
from urllib.parse import SplitResult, urlsplit

from paydirt.rules import PaydirtError
from paydirt.web.host_notice import read_notices

MAX_WORKERS = 64


class SettingsError(PaydirtError):
    """Options that a server cannot start with."""


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8196  # 0 takes any free port
    open_browser: bool = True
    database: str | None = None  # a URL or a SQLite file's path; None is the user's data folder
    workers: int = 1
    allowed_hosts: tuple[str, ...] = ()
    report_url: str | None = None
    solvers: int = 2  # solving processes for each worker
    solver_seconds: int = 5  # for a hint; a rewind has twice that, and a review three times
    solver_memory_mb: int = 512  # for each solving process's search tables
    notice: str | None = None  # the path of a text file for the privacy page

    def __post_init__(self) -> None:
        if not 0 <= self.port <= 65535:
            raise SettingsError(f"A port is a number from 0 to 65535, not {self.port}.")
        if not 1 <= self.workers <= MAX_WORKERS:
            raise SettingsError(f"Run from 1 to {MAX_WORKERS} workers, not {self.workers}.")
        if not 1 <= self.solvers <= MAX_WORKERS:
            raise SettingsError(f"Run from 1 to {MAX_WORKERS} solvers, not {self.solvers}.")
        if self.solver_seconds < 1 or self.solver_memory_mb < 1:
            raise SettingsError("The solver needs at least 1 second and 1 MB.")
        if self.report_url and not re.match(r"(https?://|mailto:)\S+$", self.report_url):
            raise SettingsError(
                "The address for problem reports must start with https://, http:// or mailto:."
            )
        for name in (self.host, *self.allowed_hosts):
            if host_name(name) is None:
                raise SettingsError(f"{name!r} is not a host name or an address.")
        _ = self.notices  # so that a bad file stops the start

    @cached_property
    def notices(self) -> dict[str, str]:
        return read_notices(self.notice) if self.notice else {}

    @classmethod
    def from_environment(cls, **options: Any) -> "Settings":
        """Options that are None or left out come from their variables, or else the defaults."""
        given = {name: value for name, value in options.items() if value is not None}
        return cls(**{**_read_variables(os.environ, skip=given), **given})

    def as_environment(self) -> dict[str, str]:
        """The variables from which a worker process gets these same settings."""
        values = asdict(self) | {
            "open_browser": int(not self.open_browser),
            "allowed_hosts": ",".join(self.allowed_hosts),
        }
        return {
            variable: "" if values[name] is None else str(values[name])
            for name, (variable, _) in _VARIABLES.items()
        }


def host_name(text: str) -> str | None:
    """The bare name in a Host header, an origin, or what a host typed; None if there is none."""
    try:
        parts = split_host(text)
    except ValueError:
        return None
    return None if "@" in parts.netloc else (parts.hostname or "").rstrip(".") or None


def split_host(text: str) -> SplitResult:
    if "//" not in text:
        text = f"//[{text}]" if text.count(":") > 1 and "[" not in text else f"//{text}"
    return urlsplit(text)


def _is_off(text: str) -> bool:
    return text.lower() in ("0", "false", "no", "off")


def _names(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\s,]+", text))


_VARIABLES: dict[str, tuple[str, Any]] = {
    "host": ("PAYDIRT_HOST", str),
    "port": ("PAYDIRT_PORT", int),
    "open_browser": ("PAYDIRT_NO_BROWSER", _is_off),
    "database": ("PAYDIRT_DATABASE", str),
    "workers": ("PAYDIRT_WORKERS", int),
    "allowed_hosts": ("PAYDIRT_ALLOWED_HOST", _names),
    "report_url": ("PAYDIRT_REPORT_URL", str),
    "solvers": ("PAYDIRT_SOLVERS", int),
    "solver_seconds": ("PAYDIRT_SOLVER_SECONDS", int),
    "solver_memory_mb": ("PAYDIRT_SOLVER_MEMORY", int),
    "notice": ("PAYDIRT_NOTICE", str),
}


def _read_variables(environment: Mapping[str, str], skip: Mapping[str, Any]) -> dict[str, Any]:
    values = {}
    for name, (variable, read) in _VARIABLES.items():
        if name not in skip and (text := environment.get(variable, "").strip()):
            try:
                values[name] = read(text)
            except ValueError:
                raise SettingsError(f"{variable} must be a whole number, not {text!r}.") from None
    return values
