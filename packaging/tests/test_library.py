"""The installed library, as an embedder uses it."""

import re
import shlex

from installed import ROOT, Installed, dynamic_section

EXAMPLES = ROOT / "examples"
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Wshadow", "-Werror"]
PETS = """\
name,Can it fly?,Does it purr?,Does it swim?,Does it bark?
owl,yes,no,no,no
cat,no,yes,no,no
goldfish,no,no,yes,no
dog,no,no,no,yes
"""


class Library(Installed):
    def setUp(self):
        super().setUp()
        self.env["PKG_CONFIG_PATH"] = str(self.libraries / "pkgconfig")

    def pkg_config(self, *options):
        return shlex.split(self.call("pkg-config", *options, "hunch"))

    def assert_plays(self, program, is_shared):
        self.assertEqual("[libhunch.so.1]" in dynamic_section(self.home / program), is_shared)
        (self.home / "pets.csv").write_text(PETS)
        game = self.start(self.home / program, "pets.csv")
        said = []
        for line in game.stdout:
            said.append(line.strip())
            if said[-1].endswith("?"):
                print("yn"[said[-1] not in ("Does it swim?", "My guess: goldfish?")],
                      file=game.stdin)
        self.assertEqual(said[-2:], ["My guess: goldfish?", "Got it!"])
        self.assertEqual(game.wait(), 0)

    def configure(self, source, *options):
        self.call("cmake", "-S", source, "-B", ".", "-G", "Ninja",
                  f"-DCMAKE_PREFIX_PATH={self.prefix}", *options)

    def without_dependencies(self):
        """Options with which CMake finds packages, but no library, header or pkg-config file."""
        return [f"-DCMAKE_FIND_ROOT_PATH={self.home}", "-DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY",
                "-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY",
                "-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON"]

    def write_project(self, request):
        source = self.home / "source"
        source.mkdir(exist_ok=True)
        (source / "CMakeLists.txt").write_text(
            f"cmake_minimum_required(VERSION 3.16)\nproject(user C)\nfind_package({request})\n")
        return source

    def test_pkg_config_links_the_shared_library_with_no_other_package(self):
        self.env["PKG_CONFIG_LIBDIR"] = str(self.home)
        self.call("cc", EXAMPLES / "guess.c", *self.pkg_config("--cflags", "--libs"), "-o", "guess")
        self.env["LD_LIBRARY_PATH"] = str(self.libraries)
        self.assert_plays("guess", is_shared=True)

    def test_the_examples_of_every_release_still_build_and_play(self):
        self.env["LD_LIBRARY_PATH"] = str(self.libraries)
        (self.home / "things.json").write_text(
            self.call(self.prefix / "bin/hunch", "deck", "export", "things", "--format", "short"))
        for example in (ROOT / "tests/releases").glob("*/examples/guess.c"):
            self.call("cc", example, *self.pkg_config("--cflags", "--libs"), "-o", "guess")
            self.assert_plays("guess", is_shared=True)
            for deck in (example.parent.parent / "deck.json", "things.json"):
                said = self.call(self.home / "guess", deck, input="y\n" * 21)
                self.assertRegex(said, r"My guess: .*\?\nGot it!")

    def test_pkg_config_links_the_static_library_beside_clashing_names(self):
        (self.home / "clash.c").write_text("int buffer_add, csv_read, error_set;\n")
        flags = [flag.replace("-lhunch", "-l:libhunch.a")
                 for flag in self.pkg_config("--static", "--cflags", "--libs")]
        self.call("cc", EXAMPLES / "guess.c", "clash.c", *flags, "-o", "guess")
        self.assert_plays("guess", is_shared=False)

    def test_cmake_links_both_libraries(self):
        self.configure(EXAMPLES)
        self.call("cmake", "--build", ".")
        self.assert_plays("guess", is_shared=True)
        self.assert_plays("guess-static", is_shared=False)

    def test_cmake_links_the_shared_library_with_no_other_package(self):
        self.configure(EXAMPLES, *self.without_dependencies())
        self.call("cmake", "--build", ".")
        self.assert_plays("guess", is_shared=True)
        self.assertFalse((self.home / "guess-static").exists())

    def test_cmake_names_what_the_static_library_lacks(self):
        with self.assertRaisesRegex(AssertionError, r"development files of:\s+libcsv"):
            self.configure(self.write_project("hunch 1 REQUIRED COMPONENTS static"),
                           *self.without_dependencies())

    def test_cmake_refuses_another_major_version(self):
        with self.assertRaisesRegex(AssertionError, r'requested\s+version\s+"0.9"'):
            self.configure(self.write_project("hunch 0.9 REQUIRED"))

    def test_each_header_compiles_alone_as_c_and_cpp(self):
        for header in (ROOT / "include/hunch").iterdir():
            for compiler, language, standard in (("cc", "c", "c17"), ("c++", "c++", "c++11"),
                                                 ("c++", "c++", "c++20")):
                with self.subTest(header=header.name, standard=standard):
                    self.call(compiler, f"-std={standard}", *STRICT, *self.pkg_config("--cflags"),
                              "-fsyntax-only", "-x", language, "-",
                              input=f"#include <hunch/{header.name}>\n")

    def test_a_cpp_program_links_every_function(self):
        uses = "".join(f"auto *use_{name} = {name};\n" for name in self.declared())
        (self.home / "all.cpp").write_text(
            f"#include <hunch/hunch.h>\n#include <cstdio>\n{uses}"
            "int main() { std::puts(hunch_version()); }\n")
        self.call("c++", *STRICT, "all.cpp", *self.pkg_config("--cflags", "--libs"),
                  f"-Wl,-rpath,{self.libraries}", "-o", "all")
        self.assertEqual(self.call("./all").split(), self.pkg_config("--modversion"))

    def declared(self):
        headers = "".join(path.read_text() for path in self.prefix.glob("include/hunch/*.h"))
        return set(re.findall(r"^HUNCH_API [^(]*\b(hunch_\w+)\(", headers, re.MULTILINE))

    def test_the_soname_has_the_major_version(self):
        self.assertIn("soname: [libhunch.so.1]", dynamic_section(self.libraries / "libhunch.so"))

    def test_both_libraries_define_only_what_the_headers_declare(self):
        self.assertIn("hunch_version", self.declared())
        for library, scope in ("libhunch.so", "--dynamic"), ("libhunch.a", "--extern-only"):
            listing = self.call("nm", scope, "--defined-only", self.libraries / library)
            with self.subTest(library):
                self.assertEqual(set(re.findall(r"^\w+ \w (\S+)$", listing, re.MULTILINE)),
                                 self.declared())
