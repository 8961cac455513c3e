"""What the tests of imports share."""

import json
from pathlib import Path

from support import ProgramTest

FIXTURES = Path(__file__).parent / "fixtures"


class ImportTest(ProgramTest):
    def read(self, contents, *options, form="csv"):
        self.told = self.hunch("deck", "import", self.write("d.txt", contents), "--replace",
                               *options).stderr
        return self.hunch("deck", "export", "d", "--format", form).stdout

    def refusal(self, contents, *options):
        return self.hunch("deck", "import", self.write("d.txt", contents), "--replace", *options,
                          status=1).stderr

    def questions(self, contents, *options):
        return [each["text"] for each in
                json.loads(self.read(contents, *options, form="json"))["questions"]]

    def deck(self, contents, *options):
        return json.loads(self.read(contents, *options, form="json"))

    def cells(self, contents, *options):
        """Each thing's cells, by its name and the question."""
        self.read(contents, *options)
        return self.export("d")
