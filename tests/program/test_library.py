"""The shared library and the program learn alike, and read each other's lessons."""

import ctypes
import json
import unittest

from serving import Serving
from support import BUILD

JSON, CSV = range(2)


def rewritten(text, form):
    library = ctypes.CDLL(str(BUILD / "libhunch.so"))
    deck, out, data = ctypes.c_void_p(), ctypes.c_char_p(), text.encode()
    assert (
        library.hunch_deck_read(ctypes.byref(deck), data, ctypes.c_size_t(len(data)), None, None)
        == 0
    )
    assert library.hunch_deck_write(ctypes.byref(out), None, deck, form, None) == 0
    written = out.value.decode()
    library.hunch_free(out)
    library.hunch_deck_free(deck)
    return written


@unittest.skipIf(BUILD.name in ("sanitize", "threads"), "Python cannot load a sanitised library")
class Lessons(Serving):
    def test_the_library_weighs_and_keeps_the_programs_lessons(self):
        self.import_deck()
        guest = self.serve("--public")
        owner, bot = self.holder(guest), self.holder(guest, "--play")
        owner.teach("a frog", question="Does it hop?", answer="yes")
        for player in ("kind", "rude", "gone"):
            for _ in range(8 if player == "rude" else 1):
                bot.teach("owl", player=player, said="no" if player == "rude" else "yes")
        bot.teach("a ghost", player="gone")
        self.hunch("lesson", "approve", "--status", "pending")
        owner.post("lessons/withdraw", player="gone")
        exported = self.hunch("deck", "export", "pets", "--format", "json").stdout
        table = self.hunch("deck", "export", "pets").stdout
        self.assertRegex(table, r"\nfrog,")
        self.assertEqual(rewritten(exported, CSV), table)
        again = rewritten(exported, JSON)
        self.assertEqual(json.loads(again)["lessons"], json.loads(exported)["lessons"])
        self.hunch("deck", "import", self.write("again.json", again))
        self.assertEqual(self.hunch("deck", "export", "again").stdout, table)
