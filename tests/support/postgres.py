"""A throwaway PostgreSQL cluster on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
from pathlib import Path

import psycopg


def find_programs():
    """The folder that holds initdb and pg_ctl."""
    folders = []
    if initdb := shutil.which("initdb"):
        folders.append(Path(initdb).resolve().parent)
    if shutil.which("pg_config"):
        answer = subprocess.run(["pg_config", "--bindir"], capture_output=True, text=True)
        folders.append(Path(answer.stdout.strip()))
    folders += sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    for folder in folders:
        if all(shutil.which(name, path=folder) for name in ("initdb", "pg_ctl")):
            return folder
    raise RuntimeError(
        "These tests need PostgreSQL's initdb and pg_ctl; scripts/test installs them."
    )


class Cluster:
    def __init__(self, folder):
        self.folder, self.programs = Path(folder), find_programs()
        self.password = secrets.token_hex()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        (self.folder / "password").write_text(self.password)
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.name == "posix" and os.geteuid() == 0 else None
        if self.user:
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, self.user)
        access = "--username=paydirt", "--auth=scram-sha-256", "--pwfile=password"
        self._run("initdb", *access, "--encoding=UTF8", "--no-locale", "--no-sync")
        with (self.folder / "data" / "postgresql.conf").open("a") as options:
            options.write(f"listen_addresses = '127.0.0.1'\nport = {self.port}\n")
            options.write("unix_socket_directories = ''\nfsync = off\n")

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log=log")

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    def empty_database(self):
        """The URL of the one database, emptied, which is far quicker than making another."""
        url = f"postgresql://paydirt:{self.password}@127.0.0.1:{self.port}/postgres"
        with psycopg.connect(url) as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return url

    def _run(self, program, *arguments):
        command = [self.programs / program, "--pgdata=data", *arguments]
        done = subprocess.run(command, cwd=self.folder, user=self.user, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
