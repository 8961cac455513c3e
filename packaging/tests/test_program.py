"""The installed program, its man page and its systemd unit."""

import csv
import json
import re
import shlex
import unittest
import urllib.error
import urllib.request

from installed import BUILD, ONE_FILE, PATIENCE, ROOT, Installed, dynamic_section


def fetch(url, body=None, **headers):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(urllib.request.Request(url, body, headers), timeout=PATIENCE) as reply:
        return reply.read().decode()


class Program(Installed):
    def test_it_guesses_an_octopus(self):
        table = csv.DictReader(self.call("hunch", "deck", "export", "animals").splitlines())
        octopus = next(row for row in table if "octopus" == row[table.fieldnames[0]])
        game = self.start("hunch", "play", "--deck", "animals", "--json", "--seed", "1")
        while (view := json.loads(game.stdout.readline()))["state"] in ("question", "guess"):
            if view["state"] == "guess":
                is_yes = view["guess"]["name"] == "octopus"
            else:
                is_yes = octopus[view["question"]["text"]] in ("yes", "probably")
            print(json.dumps({"move": "answer", "answer": "yes" if is_yes else "no"}),
                  file=game.stdin)
        self.assertEqual((view["state"], view["thing"]["name"]), ("won", "octopus"))

    def test_it_serves_the_web_app_and_a_game(self):
        url = self.start("hunch", "serve", "--port", "0").stdout.readline().strip()
        script = re.search(r'<script [^>]*src="(.*?)"', fetch(url))[1]
        self.assertEqual(fetch(f"{url}/{script}"), (BUILD / "assets/web/main.js").read_text())
        view = json.loads(fetch(f"{url}/api/v1/games", b'{"game": "guess"}'))
        self.assertEqual(view["state"], "question")

    @unittest.skipUnless(ONE_FILE.exists(), "scripts/site has not been run")
    def test_it_sends_the_one_file(self):
        url = self.start("hunch", "serve", "--port", "0").stdout.readline().strip()
        self.assertTrue(fetch(f"{url}/hunch.html").encode() == ONE_FILE.read_bytes())

    def test_no_file_names_the_checkout_the_build_or_the_first_prefix(self):
        for file in filter(lambda path: path.is_file(), self.prefix.rglob("*")):
            for folder in f"{ROOT}/src/", f"{ROOT}/include", f"{BUILD}/", "/nowhere":
                self.assertFalse(folder.encode() in file.read_bytes(), f"{file} names {folder}")
        for file in self.prefix / "bin/hunch", self.libraries / "libhunch.so":
            self.assertNotRegex(dynamic_section(file), "RPATH|RUNPATH")

    def test_each_package_that_the_web_app_imports_has_its_licence(self):
        sources = "".join(path.read_text() for path in (ROOT / "web/src").rglob("*.ts*"))
        imported = re.findall(r'from "(?:@([\w-]+)/)?(\w[\w-]*)', sources)
        self.assertEqual({path.stem for path in self.prefix.glob("share/doc/hunch/bundled/*")},
                         {"-".join(filter(None, parts)) for parts in imported})


class ManPage(Installed):
    def setUp(self):
        super().setUp()
        self.page = self.prefix / "share/man/man1/hunch.1"

    def test_it_lints(self):
        self.assertEqual(self.call("mandoc", "-T", "lint", "-W", "warning", self.page), "")

    def test_it_has_every_command_with_its_flags(self):
        text = re.sub(".\b", "", self.call("mandoc", "-T", "utf8", self.page))
        sections = dict(re.findall(r"^   hunch ([a-z]+(?: [a-z]+)?)[^\n]*\n(.*?)(?=^ {0,3}\S)",
                                   text, re.MULTILINE | re.DOTALL))
        self.assertEqual(list(sections), self.commands())
        for command, section in sections.items():
            listed = set(re.findall(r"^ +(--[\w-]+)", section, re.MULTILINE))
            self.assertLessEqual(self.flags(command) - {"--db"}, listed, command)


class Unit(Installed):
    def setUp(self):
        super().setUp()
        self.unit = (self.prefix / "lib/systemd/system/hunch.service").read_text()

    def test_systemd_finds_no_fault(self):
        # systemd looks for a program only in the system's folders, and a misspelt key is a warning.
        copy = self.home / "hunch.service"
        copy.write_text(self.unit.replace("ExecStart=", f"ExecStart={self.prefix}/bin/"))
        report = self.call("sh", "-c", 'systemd-analyze verify --man=no "$0" 2>&1', copy)
        self.assertNotIn("hunch.service", report)

    def test_its_server_has_no_owner_but_by_the_token(self):
        command = re.search("^ExecStart=(.*)", self.unit, re.MULTILINE)[1]
        server = self.start(*shlex.split(command.replace("$OPTIONS", "--port 0")))
        url = server.stdout.readline().strip() + "/metrics"
        with self.assertRaisesRegex(urllib.error.HTTPError, "401"):
            fetch(url)
        token = self.call("hunch", "token").strip()
        self.assertIn("hunch_database_up 1", fetch(url, Authorization=f"Bearer {token}"))
