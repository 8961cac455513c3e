import base64
import io
import json
import re
import struct
import zipfile
import zlib

from importing import FIXTURES, ImportTest

ROWS = [["name", "glasses", "hair", "height"], ["Zoë", "yes", "red", "1.5"],
        ["Omar", "no", "brown", "1.25"], ["Ann", "yes", "brown", "1.5"]]
DECK = """\
name,Does it have glasses?,Is its hair red?,Is its hair brown?,Is its height more than 1.25?
Zoë,yes,yes,no,yes
Omar,no,no,yes,no
Ann,yes,no,yes,yes
"""


def table(rows=ROWS, separator=",", end="\n"):
    return end.join(separator.join(row) for row in rows) + end


def archive(parts):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as file:
        for name, contents in parts.items():
            file.writestr(name, contents)
    return packed.getvalue()


def ods(**sheets):
    tables = "".join(f'<table:table table:name="{name}">{rows}</table:table>'
                     for name, rows in sheets.items())
    return archive({"content.xml": f"<office:spreadsheet>{tables}</office:spreadsheet>"})


def ods_row(*cells, repeats=1, across=1):
    inside = "".join(f'<table:table-cell table:number-columns-repeated="{across}">'
                     "<office:annotation><text:p>a comment</text:p></office:annotation>"
                     f"<text:p>{cell}</text:p></table:table-cell>" for cell in cells)
    return f'<table:table-row table:number-rows-repeated="{repeats}">{inside}</table:table-row>'


def png(*extra, size=1):
    chunks = [(b"IHDR", struct.pack(">IIBBBBB", size, size, 8, 0, 0, 0, 0)), *extra,
              (b"IDAT", zlib.compress(b"\0\0")), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        for name, data in chunks)


class Importing(ImportTest):
    def test_one_table_saved_in_many_ways_is_one_deck(self):
        plain = table()
        ways = {
            "semicolons and decimal commas": table(separator=";").replace(".", ","),
            "quoted decimal commas": re.sub(r"1\.(\d+)", r'"1,\1"', plain),
            "tabs": table(separator="\t", end="\r"),
            "a hint for Excel": "sep=;\r\n" + table(separator=";", end="\r\n"),
            "a title": "Class 3B, spring\n\n" + table(separator=";"),
            "a wide title": "Class 3B,2026,,\n" + plain,
            "gaps": "\n" + table([["", row[0], "", *row[1:], ""] for row in ROWS], end="\n,,,\n"),
            "spaces": table([[f" {cell}\u00a0" for cell in row] for row in ROWS]),
            "capitals": table([[cell if i and not j else cell.upper() for j, cell in enumerate(row)]
                               for i, row in enumerate(ROWS)]),
            "names last": table([[*row[1:], row[0]] for row in ROWS]),
            "names under another heading": table([[row[1], row[0].replace("name", "who"), *row[2:]]
                                                  for row in ROWS]),
            "numbered rows": table([[str(i or "#"), *row] for i, row in enumerate(ROWS)]),
            "a form above": "Teacher:,Room 4,Date:,Monday\n" + plain,
            "a footer": plain + "\nMade by class 3B\n",
            "a legend": plain + "x = yes,,,\n",
            "a total": plain + "Total,2,,4.25\n",
            "sections": table([ROWS[0], ["FIRST ROW"], *ROWS[1:3], ROWS[0], ROWS[3]]),
            "full stops and dittos": table([*ROWS[:3], ["Ann", "yes.", "〃", "1.5"]]),
            "codes first": table([[f"S{i}" if i else "Pupil ID", *row]
                                  for i, row in enumerate(ROWS)]).replace("name", "child"),
            "bars": table(separator="|"),
            "a fence": f"Here it is:\n```csv\n{plain}```\nEnjoy, and have fun!\n",
            "Markdown": "# Class\n\n" + table(
                [["", *row, ""] for row in (ROWS[0], [":---"] * 4, *ROWS[1:])], " | ", "\r\n"
            ).replace("Omar", "**Omar**"),
            "lined up": "Our class this spring\n" + table(
                [[cell.ljust(9) for cell in row] for row in ROWS], ""),
            "lined up, with a gap": table([[cell.ljust(9) for cell in row] for row in ROWS],
                                          "").replace(" no ", "    "),
            "single spaces": table(separator=" "),
            "unticked rows": plain.replace("yes", "TRUE").replace(",no,", ",FALSE,")
            + ",FALSE,,\n" * 3,
            "no heading for the names": plain.removeprefix("name"),
            **{encoding: plain.encode(encoding)
               for encoding in ("utf-8-sig", "utf-16", "windows-1252")},
            **{yes: plain.replace("yes", yes).replace(",no,", f",{no},") for yes, no in (
                ("Sí", "NO"), ("OUI", "non"), ("ja", "Nein"), ("sim", "não"), ("Да", "нет"),
                ("tak", "nie"), ("j", "n"), ("✓", "x"), ("1.0", "0.0"), ("X", ""),
                ("はい", "いいえ"), ("כן", "לא"))},
        }
        for way, contents in ways.items():
            with self.subTest(way):
                self.assertEqual(self.read(contents), DECK)

    def test_it_says_what_it_understood(self):
        self.read("Our class\n" + table(separator=";").replace(";no;", ";;"))
        for words in ("semicolons", '"Our class"', "names are in column A", "Blank is no",
                      "Column C (hair): Is its hair red? and 1 more", "3 things and 4 questions"):
            self.assertIn(words, self.told)

    def test_each_doubt_names_its_cell_and_the_options_that_settle_it(self):
        doubts = [
            (table(ROWS[1:]), "row 1, column B", "--headings none"),
            ("Ann,red,blue\nBo,red,green\nCy,gray,blue\n", "row 1, column B", "--headings none"),
            (table([*ROWS, ROWS[1]]), "row 5, column A", "--repeats keep"),
            (table().replace(",no,", ",noo,"), "row 3, column B", "--columns B=answers"),
            (table().replace("1.25", "tall"), "row 3, column D", "--columns D=numbers"),
            ("name,owl,cat\nCan it fly?,yes,no\n", "row 2, column A", "--things columns"),
            ("name,Al,Bo,Cy\nhat,y,n,y\nhair,red,red,tan\n", "row 2, column A", "--things columns"),
            (",owl,cat\nFlies,y,n\nFur,n,y\n", "row 2, column A", "--things columns"),
            ('name,weight\nox,"1,200"\ncow,950\n', "row 2, column B", "--decimal point"),
            ("name,age\na,1-3\nb,2-9\nc,ancient\n", "row 4, column B", "--columns B=numbers"),
        ]
        for contents, cell, option in doubts:
            with self.subTest(contents):
                before, message = self.read(table()), self.refusal(contents)
                self.assertIn(cell, message)
                self.assertIn(option, message)
                self.assertEqual(self.hunch("deck", "export", "d").stdout, before)
                self.read(contents, *option.split())

    def test_every_doubt_is_told_in_one_go(self):
        contents = 'name,Big?,mass\nox,yes,"1,200"\nox,hmm,90\nant,no,3\nant,no,2\n,yes,4\n'
        told = self.refusal(contents)
        options = ("--columns B=answers", "--nameless skip", "--repeats keep", "--decimal point")
        for option in options:
            self.assertEqual(told.count(option), 1, told)
        self.assertIn("4 things are unclear", told)
        self.read(contents, *" ".join(options).split())

    def test_a_notice_that_repeats_is_given_once(self):
        self.read("name,A?,B?,C?\nox,x,,x\nant,,x,\n")
        self.assertEqual(re.findall("Blank.*", self.told),
                         ["Blank is no: 3 columns, from column B on."])

    def test_a_table_with_doubtful_cells_is_no_tree(self):
        contents = "name,Big?,Wild?,Red?\n2 Big?,yes,yes,?\n"
        self.assertEqual(self.read(contents), contents)

    def test_a_list_of_names_is_not_split(self):
        for names in ("big red bus\nold steam train\nsmall blue van\n", "a|b\nc|d\n", "```\nox\n"):
            self.assertEqual(self.read("Name\n" + names), "name\n" + names)

    def test_a_bare_quote_is_a_letter_unless_cells_are_quoted(self):
        for separator in "\t,":
            contents = table([["name", "Big?"], ['7" disc', "no"], ['12" disc', "yes"]], separator)
            self.assertEqual(self.read(contents), 'name,Big?\n"7"" disc",no\n"12"" disc",yes\n')
        self.assertIn("row 3, column A: a stray quote", self.refusal('name,A?\n"a",y\n7" b,n\n'))

    def test_an_encoding_is_named_and_never_assumed_in_silence(self):
        for encoding, name in (("SHIFT_JIS", "ねこ、いぬ"), ("windows-1255", "חתול"),
                               ("KOI8-R", "кот"), ("UTF-32", "🐈 cat")):
            plain = f"name,A?\n{name},yes\n"
            self.assertEqual(self.read(plain.encode(encoding), "--encoding", encoding), plain)
        self.read("name,A?\nкот,yes\n".encode("cp1251"))
        self.assertRegex(self.told, "Windows-1252 was assumed.*--encoding")
        self.assertIn("--encoding", self.refusal("name,A?\nねこ、,yes\n".encode("shift_jis")))
        self.assertIn('no encoding "runes"', self.refusal(table(), "--encoding", "runes"))
        self.assertIn("line 2: this is not valid ASCII",
                      self.refusal(table(), "--encoding", "ASCII"))

    def test_other_programs_keys_are_refused_by_name(self):
        for contents, name in (
            ("#nexus\nbegin data;\n", "NEXUS"),
            ("*COMMENT Ferns\r\n*CHARACTER LIST\r\n#1. frond/\r\n", "DELTA"),
            ('<?xml version="1.0"?>\n<Datasets xmlns="urn:ferns"/>', "SDD"),
        ):
            self.assertRegex(self.refusal(contents), f"{name} file.*export a table")

    def test_a_programs_source_is_not_taken_for_a_table(self):
        rows = "  { name: 'ox', big: true },\n  { name: 'ant', big: false },\n"
        for contents in (f"const PETS = [\n{rows}];\n", f"// Pets\nexport default [\n{rows}];\n",
                         f"[\n{rows}]\n", "# Pets\n\npets = {\n  'ox': {'big': True},\n}\n",
                         '{name: "ox", big: true}\n{name: "ant", big: false}\n',
                         "{ox: {big: true},\n ant: {big: false}}\n",
                         "[{'name': 'ox', 'big': True},\n {'name': 'ant', 'big': False}]\n"):
            with self.subTest(contents):
                self.assertIn("a program's source", self.refusal(contents))
        for heading in ("[name]", "{name}", "{Animal: name}", "x = name", "Key = [x] yes\nname"):
            self.assertIn("ox,yes", self.read(f"{heading},Big [or not]?\nox,yes\nant,no\n"))

    def test_a_row_for_each_answer_is_named_as_the_cause(self):
        told = self.refusal("animal,question,answer\nox,Big?,yes\nox,Red?,no\nant,Big?,no\n")
        self.assertIn("a row for each answer", told)
        self.assertNotIn("--repeats", told)
        told = self.refusal("name,attribute,market value\nox,calm,5\nox,wild,7\n")
        self.assertIn("--repeats", told)

    def test_the_options_do_what_they_say(self):
        turned = table(list(zip(*ROWS)))
        self.assertEqual(self.read(turned, "--things", "columns"), DECK)
        twice = "name,Big?\nox,yes\nOX,no\n"
        self.assertEqual(self.read(twice, "--repeats", "merge"), "name,Big?\nox,1 of 2\n")
        self.assertEqual(self.read(twice, "--repeats", "keep"), "name,Big?\nox,yes\nOX (2),no\n")
        self.assertEqual(self.read("name,Big?\nox,yes\nant,nope\n", "--columns", "big?=answers"),
                         "name,Big?\nox,yes\nant,?\n")
        weights = "name;weight\nox;1.200 kg\ncow;950 kg\n"
        self.assertEqual(self.read(weights, "--decimal", "comma"),
                         "name,Is its weight more than 950 kg?\nox,yes\ncow,no\n")
        self.assertEqual(self.read("ox,y\nant,n\n", "--headings", "none"),
                         "name,Column B?\nox,yes\nant,no\n")
        self.assertIn('no column "Z"', self.refusal(table(), "--columns", "Z=skip"))

    def test_marks_are_read_by_their_company(self):
        self.assertEqual(self.read("name,A?,B?,C?\nox,✓,x,+\nant,x,x,-\nbee,✓,x,+/-\n"),
                         "name,A?,B?,C?\nox,yes,no,yes\nant,no,no,no\nbee,yes,no,maybe\n")

    def test_an_old_windows_file_is_read_in_the_code_page_of_its_language(self):
        for language, page, name, yes in (("pl", "cp1250", "żółw", "tak"),
                                          ("ru", "cp1251", "Аня", "да")):
            self.assertEqual(self.read(f"name;A?\n{name};{yes}\n".encode(page), "--language",
                                       language), f"name,A?\n{name},yes\n")

    def test_merged_cells_and_units_in_formats_count(self):
        for name in ("merged.xlsx", "merged.ods"):
            self.assertEqual(self.read((FIXTURES / name).read_bytes()),
                             "name,Can it fly?,Is its weight more than 1.5 kg?,"
                             "Is its weight more than 2 kg?\n"
                             "owl,yes,no,no\nduck,yes,yes,no\ncat,no,yes,yes\n")

    def test_many_numbers_are_cut_into_equal_parts(self):
        rows = self.read("name,legs\n" + "".join(f"t{n},{n}\n" for n in range(160))).splitlines()
        yeses = [column.count("yes") for column in zip(*(row.split(",")[1:] for row in rows))]
        self.assertEqual(yeses, list(range(150, 0, -10)))

    def test_bare_headings_follow_the_language(self):
        cases = {
            "en": {"glasses": "Does it have glasses?", "hasTail": "Does it have a tail?",
                   "Bald": "Is it bald?", "predator": "Is it a predator?",
                   "lives in Africa": "Does it live in Africa?", "flies": "Does it fly?"},
            "es": {"gafas": "¿Tiene gafas?", "calvo": "¿Es calvo?", "puede_volar": "¿Puede volar?"},
            "fr-CA": {"lunettes": "A-t-il des lunettes ?", "peut voler": "Peut-il voler ?"},
            "de": {"Brille": "Hat es eine Brille?", "kann fliegen": "Kann es fliegen?"},
            "ja": {"眼鏡": "眼鏡?"},
        }
        for language, made in cases.items():
            contents = f"name,{','.join(made)}\na{',yes' * len(made)}\n"
            self.assertEqual(self.questions(contents, "--language", language), list(made.values()))
        self.assertIn("language", self.refusal(table(), "--language", "<b>"))

    def test_workbooks_saved_by_libreoffice_import_like_their_csv(self):
        expected = self.read((FIXTURES / "class.csv").read_bytes(), form="json")
        self.assertIn('"name": "=1+1"', expected)
        for name in ("class.xlsx", "class.ods"):
            self.assertEqual(self.read((FIXTURES / name).read_bytes(), form="json"), expected)

    def test_a_workbook_of_several_sheets_needs_a_choice(self):
        heading = ods_row("name", "Big?")
        book = ods(Empty=ods_row("", repeats=1000000), Farm=heading + ods_row("ox", "y"),
                   Garden=heading + ods_row("ant", "n"))
        self.assertIn("--sheet Farm (read this sheet) or --sheet Garden", self.refusal(book))
        for sheet in ("garden", "3"):
            self.assertEqual(self.read(book, "--sheet", sheet), "name,Big?\nant,no\n")
        self.assertIn('"Empty", "Farm", "Garden"', self.refusal(book, "--sheet", "Zoo"))

    def test_swollen_and_damaged_workbooks_are_refused(self):
        whole = (FIXTURES / "class.xlsx").read_bytes()
        padded = archive({"content.xml": "<a>" + " " * (20 << 20) + "</a>"})
        size = struct.pack("<I", (20 << 20) + 7)
        for contents, cause in (
            (padded, "500 to 1"),
            (padded.replace(size, struct.pack("<I", 300 << 20)), "256 MiB"),
            (padded.replace(size, struct.pack("<I", 1000)), "damaged"),
            (ods(S=ods_row("y", repeats=1000000, across=16000)), "repeated cells"),
            (archive({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}), "document type"),
            (archive({"content.xml": "<a>" * 200}), "nests"),
            (archive({"word/document.xml": "<a/>"}), "no workbook"),
            (whole[:len(whole) // 2], "cut off"),
            (b"\xd0\xcf\x11\xe0 and so on", "save it as xlsx"),
            (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16le"), "password"),
        ):
            self.assertIn(cause, self.refusal(contents))

    def test_json_carries_lessons_and_pictures_to_another_database(self):
        self.write("owl.png", png((b"tEXt", b"Location\0the old oak")))
        self.write("huge.png", png(size=5000))
        self.read("name,Can it fly?,photo,aliases,description\nowl,y,owl.png,hooter; strix,Wise\n"
                  "cat,n,🐈,,\nox,n,huge.png,,\nant,n,../owl.png,,\n", "--language", "fr")
        self.assertRegex(self.told, "ox has no picture.*5000 by 5000.*\nant has no picture")
        game = self.lines("play", "--deck", "d")
        game.send("answer", answer="yes")
        self.assertRegex(game.view["guess"]["picture"], "^api/v1/pictures/")
        game.send("reveal", name="bat", question="Is it furry?", answer="yes")
        game.close()
        exported = self.hunch("deck", "export", "d", "--format", "json").stdout
        cells = self.export("d")
        owl, cat, *_ = json.loads(exported)["things"]
        self.assertEqual(base64.b64decode(owl["picture"].split(",")[1]), png())
        self.assertEqual((owl["aliases"], cat["emoji"]), (["hooter", "strix"], "🐈"))

        self.env["HUNCH_DB"] = str(self.folder / "other.db")
        for _ in range(2):
            self.assertEqual(self.read(exported, form="json"), exported)
        self.assertEqual((self.export("d"), self.lessons("d")), (cells, 1))
        self.assertEqual(cells["bat"]["Is it furry?"], "yes")

        for old, new, cause in (('"version": 1', '"version": 3', "newer Hunch"),
                                ('"name": "bat"', '"name": "b\\u0007t"', "lesson 1"),
                                ("base64,iVBO", "base64,AAAA", "owl: the picture must be")):
            self.assertIn(cause, self.refusal(exported.replace(old, new)))
            self.assertEqual(self.export("d"), cells)

    def test_a_key_is_built_shown_and_played(self):
        self.read("name,Can it fly?,Is it big?\nowl,y,n\nbat,y,n\nox,n,y\nant,n,n\n")
        told = self.hunch("tree", "build", "--deck", "d", "key.txt").stderr
        self.assertIn("1.5000 questions on average, which is the proven least", told)
        self.assertIn("entropy bound is 1.5000", told)
        shown = self.hunch("tree", "show", "key.txt", "--style", "key").stdout
        self.assertEqual(re.sub(r"\.{2,}", "…", shown),
                         "1a. Can it fly? Yes … owl or bat\n1b. Can it fly? No … go to 2\n\n"
                         "2a. Is it big? Yes … ox\n2b. Is it big? No … ant\n")
        played = self.hunch("questions", "--file", "key.txt", "--no-learn", stdin="y\nn\ny\ny\nn\n")
        self.assertRegex(played.stdout, r"(?s)Is it big\?.* ox\?")
