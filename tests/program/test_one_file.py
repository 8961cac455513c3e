"""GET /hunch.html, which the program finds at run time."""

import shutil
from unittest import mock

import support
from serving import Serving

PATH = "/hunch.html"


class OneFile(Serving):
    def place(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def test_the_owner_downloads_the_file_that_the_flag_names(self):
        player = self.serve("--public", "--one-file", "all.html")
        owner = self.holder(player)
        self.assertRegex(owner.request("GET", PATH, status=404), r"^.*scripts/site.*all\.html$")
        page = "<!doctype html>" + "é" * 2_000_000
        self.place("all.html", page)
        self.assertTrue(owner.request("GET", PATH) == page)
        self.assertRegex(owner.headers["Content-Disposition"], r"^attachment;.*hunch\.html$")
        player.request("GET", PATH, status=401)
        self.holder(player, "--play").request("GET", PATH, status=403)

    def test_it_is_found_beside_the_program_or_where_it_is_installed(self):
        (self.folder / "bin").mkdir()
        link = self.folder / "link"
        link.symlink_to(shutil.copy(support.HUNCH, self.folder / "bin"))
        with mock.patch.object(support, "HUNCH", link):
            owner = self.serve()
        owner.request("GET", PATH, status=404)
        for name in "share/hunch/hunch.html", "bin/site/hunch.html":
            self.place(name, name)
            self.assertEqual(owner.request("GET", PATH), name)

    def test_what_cannot_be_sent_is_named(self):
        self.assertIn("not standard input", self.hunch("serve", "--one-file", "-", status=2).stderr)
        with open(self.folder / "huge.html", "wb") as huge:
            huge.truncate(65 << 20)
        owner = self.serve("--one-file", "huge.html")
        self.assertIn("64 MiB", owner.request("GET", PATH, status=422))
