"""Firefox and WebKit as Debian builds them, which Playwright cannot drive.

Both take WebDriver's commands: WebKit over HTTP, and Firefox over its own Marionette socket.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx

PATIENCE_SECONDS = 120

FIREFOX = (
    os.environ.get("PAYDIRT_FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
)
WEBKIT = shutil.which("Xvfb") and shutil.which("WebKitWebDriver")

# Any free port, and no looking up of its makers' servers.
_FIREFOX_PREFERENCES = 'user_pref("marionette.port", 0); user_pref("network.dns.disabled", true);'

_WEBKIT_PATHS = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "PerformActions": "actions",
    "TakeScreenshot": "screenshot",
}


def eventually(attempt, passing=()):
    """The first true result. Errors of the `passing` kinds only mean that it is too soon."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(*passing):
            if result := attempt():
                return result
        time.sleep(0.05)
    raise TimeoutError("The browser never got there.")


@contextmanager
def firefox(home):
    """Gives `send(command, **parameters)`. The browser keeps its files under `home`."""
    (home / "user.js").write_text(_FIREFOX_PREFERENCES, encoding="utf-8")
    with _running([FIREFOX, "--headless", "--marionette", "--no-remote", "--profile", home], home):
        announced = home / "MarionetteActivePort"
        port = eventually(lambda: int(announced.read_text("utf-8")), (OSError, ValueError))
        with (
            socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS) as connection,
            connection.makefile("rb") as answers,
        ):

            def receive():
                length = b""
                while (byte := answers.read(1)).isdigit():
                    length += byte
                return json.loads(answers.read(int(length)))

            def send(command, **parameters):
                message = json.dumps([0, 1, f"WebDriver:{command}", parameters])
                connection.sendall(f"{len(message)}:{message}".encode())
                _, _, error, result = receive()
                assert not error, error
                return (result or {}).get("value")

            receive()  # its greeting
            send("NewSession")
            yield send


@contextmanager
def webkit(home):
    """As `firefox`."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with (
        _screen(home) as display,
        _running([WEBKIT, f"--port={port}"], home, DISPLAY=display),
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE_SECONDS, trust_env=False
        ) as driver,
    ):

        def value(answer):
            assert answer.is_success, answer.text
            return answer.json()["value"]

        eventually(lambda: driver.get("/status").is_success, (httpx.ConnectError,))
        session = value(driver.post("/session", json={"capabilities": {}}))["sessionId"]

        def send(command, **parameters):
            path = f"/session/{session}/{_WEBKIT_PATHS[command]}"
            is_read = command == "TakeScreenshot"
            return value(driver.get(path) if is_read else driver.post(path, json=parameters))

        yield send


@contextmanager
def _screen(home):
    """WebKit has no headless mode, so it is given a screen in memory."""
    with _running(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], home, subprocess.PIPE) as server:
        yield f":{int(server.stdout.readline())}"


@contextmanager
def _running(command, home, stdout=subprocess.DEVNULL, **variables):
    """A program in a process group of its own, so that its children end with it."""
    environment = {**os.environ, "HOME": str(home), **variables}
    with subprocess.Popen(
        command, env=environment, stdout=stdout, start_new_session=True
    ) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)
