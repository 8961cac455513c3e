"""The Debian package, unpacked but not installed."""

import gzip
import re
import shutil
import unittest

from installed import BUILD, ONE_FILE, Installed, run, scratch_folder


@unittest.skipUnless(shutil.which("dpkg"), "this system does not use Debian's packages")
class Deb(Installed):
    @classmethod
    def setUpClass(cls):
        folder = scratch_folder()
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", folder)
        [cls.package] = folder.glob("hunch_*.deb")
        run("dpkg-deb", "--raw-extract", cls.package, folder / "root")
        cls.usr, cls.control = folder / "root/usr", folder / "root/DEBIAN"

    def test_it_depends_on_libraries_alone(self):
        depends = run("dpkg-deb", "--field", self.package, "Depends")
        names = [each.split()[0] for each in depends.split(",")]
        for library in ("c", "csv", "edit", "expat", "jansson", "microhttpd", "qrencode", "sodium",
                        "sqlite", "stemmer", "utf8proc", "zip"):
            self.assertTrue(any(re.match(rf"lib{library}\d", name) for name in names), library)
        self.assertEqual([name for name in names if not re.fullmatch(r"lib.*(?<!-dev)", name)], [])

    def test_it_has_its_files(self):
        for pattern in ("bin/hunch", "include/hunch/hunch.h", "lib*/**/libhunch.so.1",
                        "lib*/**/libhunch.a", "lib*/**/pkgconfig/hunch.pc",
                        "lib*/**/cmake/hunch/hunch-config.cmake",
                        "lib/systemd/system/hunch.service", "share/doc/hunch/docs/install.md",
                        "share/bash-completion/completions/hunch",
                        "share/zsh/vendor-completions/_hunch",
                        "share/fish/vendor_completions.d/hunch.fish"):
            self.assertTrue(any(path.is_file() for path in self.usr.glob(pattern)), pattern)
        self.assertEqual((self.usr / "share/hunch/hunch.html").exists(), ONE_FILE.exists())
        self.assertIn(b".TH HUNCH 1",
                      gzip.decompress((self.usr / "share/man/man1/hunch.1.gz").read_bytes()))

    def test_its_program_runs(self):
        self.assertIn("things", self.call(self.usr / "bin/hunch", "deck", "list"))

    def test_it_announces_its_library(self):
        self.assertIn("activate-noawait ldconfig", (self.control / "triggers").read_text())
        self.assertRegex((self.control / "shlibs").read_text(), r"^libhunch 1 hunch \(>= ")

    def test_its_copyright_file_has_every_notice(self):
        notices = (self.usr / "share/doc/hunch/copyright").read_text()
        for holder in "The Hunch authors", "Jason Miller", "Florian Körner", "Pablo Stanley":
            self.assertIn(holder, notices)
