"""Editing, exporting and reviewing lose nothing, and do no more than was asked."""

import base64
import json
import struct
import zlib

from serving import API, Client, Serving
from support import PETS, ROOT

SEEDS = ROOT / "fuzz/seeds/picture"


def chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def png(shade, extra=b""):
    header = chunk(b"IHDR", struct.pack(">2I5B", 1, 1, 8, 0, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(bytes([0, shade])))
    return b"\x89PNG\r\n\x1a\n" + header + extra + pixels + chunk(b"IEND", b"")


def photo(file, shade):
    encoded = base64.b64encode(png(shade)).decode()
    return {"file": file, "picture": f"data:image/png;base64,{encoded}"}


class Workshop(Serving):
    def setUp(self):
        super().setUp()
        self.import_deck()
        self.guest = self.serve("--public")
        self.owner = self.holder(self.guest)

    def edit(self, kind, deck="pets", status=200, **fields):
        return self.owner.post(f"decks/{deck}/edits", status, edits=[{"edit": kind, **fields}])

    def texts(self, part, deck="pets"):
        shown = self.owner.get(f"decks/{deck}")[part]
        return [each.get("name", each.get("text")) for each in shown]

    def judge(self, verdict, **chosen):
        return self.owner.request("POST", f"{API}/lessons/{verdict}", chosen)["changed"]

    def exported(self, deck="pets"):
        return self.hunch("deck", "export", deck, "--format", "json").stdout

    def test_an_export_keeps_every_lesson_and_that_the_deck_is_hidden(self):
        self.owner.teach("yak")
        self.edit("change_thing", thing="yak", emoji="🐂")
        self.judge("withdraw", player="owner")
        self.guest.teach("emu")
        self.owner.teach("elk")
        self.hunch("deck", "link", "pets", "--hidden", "yes")
        saved = self.exported()
        self.assertEqual([each["status"] for each in json.loads(saved)["lessons"]],
                         ["withdrawn", "pending", "live"])
        self.hunch("deck", "import", self.write("copy.json", saved))
        self.assertEqual(self.exported("copy"), saved)
        self.assertEqual(self.texts("things", "copy")[6:], ["elk"])
        self.guest.create(deck="copy", status=404)
        self.hunch("db", "check")

    def test_two_photos_of_one_name_make_two_things(self):
        photos = [photo("image.png", 1), photo("image.png", 2)]
        self.owner.post("decks", 201, name="club", photos=photos)
        for _ in range(2):
            deck = self.edit("add_photo", "club", **photo("Image.PNG", 3))
        self.assertEqual(self.texts("things", "club"), ["image", "image (2)", "Image (3)"])
        self.assertEqual(len({thing["picture"] for thing in deck["things"]}), 3)
        self.assertIn('went to "Image (3)"', deck["notes"][0])
        replaced = self.edit("add_photo", "club", replace=True, **photo("image.png", 4))["things"]
        self.assertEqual([a == b for a, b in zip(replaced, deck["things"])], [False, True, True])

    def test_a_removed_thing_leaves_its_question_and_never_comes_back(self):
        self.owner.teach("yak", question="Is it woolly?", answer="yes")
        self.guest.teach("Yak", question="Is it shaggy?", answer="yes")
        self.owner.teach("yak")
        self.judge("withdraw", id="d3")
        self.edit("remove_thing", thing="yak")
        self.assertEqual(self.texts("questions")[6:], ["Is it woolly?"])
        for status in ("pending", "withdrawn"):
            self.judge("approve", status=status)
        self.assertEqual(self.texts("things")[6:], [])
        self.assertEqual(self.texts("questions")[6:], ["Is it shaggy?", "Is it woolly?"])
        self.hunch("db", "check")

    def test_a_removal_changes_only_the_answers_of_the_lessons_that_name_it(self):
        self.guest.teach("yak", question="Is it woolly?", answer="yes")
        self.judge("approve", status="pending")
        self.owner.teach("emu")
        before = json.loads(self.exported())["lessons"]
        self.edit("remove_question", question="is it woolly")
        answers = before[0]["answers"][0]["answers"]
        answers.remove(next(each for each in answers if each["key"] == "is it woolly"))
        self.assertEqual(json.loads(self.exported())["lessons"], before)

    def test_an_edit_of_what_was_taught_spares_the_board_and_goes_with_its_lesson(self):
        board = self.owner.create("who", deck="faces")["questions"]
        self.owner.teach("Zed", "faces", question="Is it me?", answer="yes")
        self.edit("change_thing", "faces", thing="zed", name="Zedd")
        self.edit("set_cell", "faces", thing="zed", question="is it me", cell="no")
        self.edit("add_thing", "faces", name="Last")
        self.edit("add_question", "faces", text="Is it last?", cell="yes")
        self.assertEqual(len(self.owner.create("who", deck="faces")["questions"]), len(board) + 1)
        edited = self.export("faces")

        self.judge("withdraw", id="d1")
        self.assertFalse(self.owner.knows("Zedd", "faces"))
        without = {name: {text: cell for text, cell in row.items() if text != "Is it me?"}
                   for name, row in edited.items() if name != "Zedd"}
        self.assertEqual(self.export("faces"), without)
        self.judge("approve", id="d1")
        self.assertTrue(self.owner.knows("Zedd", "faces"))
        self.assertEqual(self.export("faces"), edited)

        self.judge("withdraw", id="d1")
        self.edit("add_thing", "faces", name="Zedd")
        self.assertIn("Zedd", self.export("faces"))

    def test_only_the_lessons_that_were_counted_are_withdrawn(self):
        self.guest.teach("yak")
        self.guest.teach_tree("emu", "yes")
        listed = self.owner.get("lessons?status=pending")
        self.guest.teach("elk")
        self.guest.teach_tree("kiwi", "yes")
        self.assertEqual(self.judge("withdraw", status="pending", as_of=listed["as_of"]), 2)

    def test_twins_on_the_board_are_found(self):
        self.assertEqual(self.owner.get("decks/pets")["findings"]["twins"], [])
        self.assertEqual(self.owner.get("decks/pets")["findings"]["board_twins"],
                         self.owner.create("who", deck="pets")["twins"])
        self.assertRegex(self.hunch("deck", "check", "pets").stdout,
                         "Guess Who.*\n  goldfish, giraffe")

    def test_a_renamed_deck_keeps_its_lessons_links_and_games(self):
        self.owner.teach("yak")
        view = self.owner.create(deck="pets")
        self.assertIn("already", self.hunch("deck", "rename", "pets", "faces", status=1).stderr)
        self.assertIn("built-in", self.hunch("deck", "rename", "faces", "mine", status=1).stderr)
        self.hunch("deck", "rename", "pets", "zoo")
        self.owner.move(view, "reveal", name="emu")
        self.assertEqual(self.lessons("zoo"), 2)
        Client(self, self.guest.port).get("decks/pets/link")
        self.edit("add_thing", status=404, name="elk")

    def test_renaming_by_a_former_name_keeps_the_latest_one_too(self):
        self.hunch("deck", "rename", "pets", "zoo")
        self.hunch("deck", "rename", "pets", "farm")
        for name in ("pets", "zoo"):
            self.assertEqual(self.export(name), self.export("farm"))

    def test_a_nameless_row_can_be_skipped(self):
        path = self.write("gap.csv", PETS + ",yes,yes,no,no,no,no\nemu,no,no,no,no,no,yes\n")
        self.assertIn("--nameless skip", self.hunch("deck", "import", path, status=1).stderr)
        self.assertIn("no name: row 8",
                      self.hunch("deck", "import", path, "--nameless", "skip").stderr)
        self.assertEqual(len(self.export("gap")), 7)

    def test_made_questions_follow_the_language(self):
        table = "name,Hut,Haare,Beine,Ist es alt?,Bart\nA,yes,rot,2,no,no\nB,no,blond,4,yes,yes\n"
        self.import_deck("klasse", table)
        self.edit("add_question", "klasse", text="Brille")
        self.edit("change_question", "klasse", question="bart", text="Ist es bärtig?")
        self.edit("set_language", "klasse", language="de")
        path = self.write("soll.csv", table.replace(",Bart", ",Ist es bärtig?"))
        self.hunch("deck", "import", path, "--language", "de")
        self.edit("add_question", "soll", text="Brille")
        self.assertEqual(self.texts("questions", "klasse"), self.texts("questions", "soll"))

    def test_a_deck_without_headings_is_reworded_by_its_keys(self):
        self.import_deck("clase", "name,gafas,pelo\nA,yes,rojo\nB,no,negro\n")
        self.sql("UPDATE base_question SET made_from = ''")
        self.edit("set_language", "clase", language="es")
        self.assertEqual(self.texts("questions", "clase")[:2],
                         ["¿Tiene gafas?", "¿Su pelo es rojo?"])

    def test_direction_overrides_reach_no_export(self):
        self.import_deck("odd",
                         "name,Is \u202eit?,description\nc\u202eat,yes,\u202e\ndog,no,\u2066pet\n")
        self.owner.teach("y\u202eak", "odd", question="Is it \u202ebig?", answer="yes")
        self.owner.teach_tree("e\u202emu", "yes")
        # As version 1.0.0 stored it.
        self.sql(r"""UPDATE lesson
                     SET answers = replace(answers, '"name":"yak"', '"name":"y\u202eak"')""")
        for text in (self.hunch("deck", "export", "odd").stdout, self.exported("odd"),
                     self.owner.get("trees/animal/file"), self.hunch("lesson", "list").stdout):
            self.assertNotRegex(text, r"\u202e|\u2066|\\u202e|\ufffd")
        self.assertEqual(list(self.export("odd")), ["cat", "dog", "yak"])

    def test_a_jpeg_may_pad_its_restart_marks(self):
        jpeg = (SEEDS / "red.jpg").read_bytes()
        padded = jpeg[:-2] + b"\xff\xff\xd0\x55\x55" + jpeg[-2:]
        self.write("a.jpg", padded)
        self.import_deck("family", "name,hat,picture\nA,yes,a.jpg\nB,no,\n")
        picture = json.loads(self.exported("family"))["things"][0]["picture"]
        self.assertTrue(base64.b64decode(picture.split(",")[1]).endswith(padded[-20:]))

    def test_a_photo_from_the_terminal_keeps_its_orientation_and_nothing_else(self):
        exif = b"II*\0\x08\0\0\0\x01\0" + struct.pack("<HHIHH", 0x112, 3, 1, 6, 0) + b"\0\0\0\0GPS"
        kept = b"MM\0*\0\0\0\x08\0\x01" + struct.pack(">HHIHH", 0x112, 3, 1, 6, 0) + bytes(4)

        def segment(block):
            return b"\xff\xe1" + struct.pack(">H", len(block) + 8) + b"Exif\0\0" + block

        jpeg = (SEEDS / "red.jpg").read_bytes()
        self.write("a.jpg", jpeg[:2] + segment(exif) + jpeg[2:])
        self.write("b.png", png(0, chunk(b"eXIf", exif)))
        self.import_deck("family", "name,hat,picture\nA,yes,a.jpg\nB,no,b.png\n")
        first, second = (base64.b64decode(thing["picture"].split(",")[1])
                         for thing in json.loads(self.exported("family"))["things"])
        self.assertTrue(first.startswith(jpeg[:2] + segment(kept)) and b"GPS" not in first)
        self.assertEqual(second, png(0, chunk(b"eXIf", kept)))
