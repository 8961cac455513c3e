"""A private PostgreSQL, which listens only on a socket in a scratch folder.

As a script, it runs a command with HUNCH_TEST_POSTGRES set to that database's address. The tests
then use it in place of SQLite.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

NOBODY = 65534


def find_program(name):
    """Debian keeps the server's programs off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"),
                    key=lambda path: float(path.parts[-3]))
    return str(debian[-1]) if debian else name


def psql(address, script):
    done = subprocess.run([find_program("psql"), "-XAtq", "-v", "ON_ERROR_STOP=1", address, "-c",
                           f"SET search_path = hunch; {script}"],
                          check=True, capture_output=True, text=True, timeout=60)
    return [tuple(line.split("|")) for line in done.stdout.splitlines()]


class Postgres:
    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="hunch-pg-", dir="/tmp"))
        self.address = f"postgresql:///postgres?host={self.folder}&port=5432&user=hunch"
        # It refuses to run as root.
        self.user = {} if os.geteuid() else {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        if self.user:
            os.chown(self.folder, NOBODY, NOBODY)
        self.run("initdb", "--no-sync", "--auth=trust", "--username=hunch", "--encoding=UTF8",
                 "--locale=C")
        self.start()

    def run(self, program, *arguments, check=True):
        subprocess.run([find_program(program), "-D", self.folder / "data", *arguments], check=check,
                       cwd=self.folder, stdout=subprocess.DEVNULL, timeout=120, **self.user)

    def start(self):
        self.run("pg_ctl", "start", "--wait", "-l", self.folder / "log", "-o",
                 f"-k {self.folder} -p 5432 -c listen_addresses='' -c fsync=off")

    def crash(self):
        self.run("pg_ctl", "stop", "--wait", "--mode=immediate", check=False)

    def remove(self):
        self.crash()
        shutil.rmtree(self.folder)


if __name__ == "__main__":
    instance = Postgres()
    try:
        sys.exit(subprocess.call(sys.argv[1:],
                                 env={**os.environ, "HUNCH_TEST_POSTGRES": instance.address}))
    finally:
        instance.remove()
