"""Other programs' trees: every shape gives the same tree, wherever a tree file is read."""

import json

from serving import Served
from support import ROOT, ProgramTest

CASES = ROOT / "tests/program/fixtures/cases"
TREE = ("Does it have strings?",
        ("Is it played with a bow?", ("Is it held under the chin?", "violin", "cello"), "harp"),
        ("Do you blow into it?", ("Is it made of brass?", "trumpet", "flute"), "drum"))
FIRST, LEFT, ZERO = "first branch was taken for yes", "left branch", "0 was taken for yes"
ASSUMED = {
    "j-tree-indented-without-labels.txt": FIRST, "j-tree-indented.txt": None,
    "j-tree-json-questions-as-keys.json": None, "j-tree-json-spanish-keys.json": None,
    "j-tree-nested-json.json": None, "j-tree-numbered-by-path.csv": ZERO,
    "j-tree-numbered-nodes.csv": None,
}


def nodes(tree=TREE, path=""):
    """Each node's path of y and n, its text, and whether it is a question, in pre-order."""
    if isinstance(tree, str):
        return [(path, tree, False)]
    return [(path, tree[0], True), *nodes(tree[1], path + "y"), *nodes(tree[2], path + "n")]


def two_line(tree=TREE):
    return "".join(f"{'Q' if asks else 'A'}:\n{text}\n" for _, text, asks in nodes(tree))


def nested(question, answer, tree=TREE):
    if isinstance(tree, str):
        return answer(tree)
    return question(tree[0], *(nested(question, answer, branch) for branch in tree[1:]))


def keyed(text, yes, no, answer=None):
    return nested(lambda *node: dict(zip((text, yes, no), node)),
                  lambda name: {answer: name} if answer else {text: name, yes: None, no: None})


def spelled(path, steps):
    return path.translate(str.maketrans("yn", steps))


def heap(path):
    return int("1" + spelled(path, "01"), 2)


def lines(line):
    return "".join(line(*node) + "\n" for node in nodes())


def outline(indent, yes, no):
    return lines(lambda path, text, _: indent * len(path) + {"": "", "y": yes, "n": no}[path[-1:]]
                 + text)


def drawn(path, text, _):
    bars = "".join("│   " if step == "y" else "    " for step in path[:-1])
    return bars + {"": "", "y": "├── yes: ", "n": "└── no: "}[path[-1:]] + text


def linked(form, nothing=""):
    return lines(lambda path, text, asks: form.format(
        id=heap(path), text=text, yes=2 * heap(path) if asks else nothing,
        no=2 * heap(path) + 1 if asks else nothing))


def json_shapes():
    places = {path: place for place, (path, _, _) in enumerate(nodes())}
    texts = {path: text for path, text, _ in nodes()}
    yield keyed("data", "left", "right"), LEFT
    yield keyed("value", "true", "false"), None
    yield keyed("q", "y", "n", "a"), None
    yield keyed("Text", "yesNode", "noNode"), None
    yield keyed("prompt", "ifYes", "ifNo"), None
    yield keyed("question_text", "yes_branch", "no_branch", "animal"), None
    yield keyed("pregunta", "sí", "no", "animal"), None
    yield keyed("question", "oui", "non", "réponse"), None
    yield keyed("Frage", "Ja", "Nein", "Antwort"), None
    yield keyed("strange", "yes", "no"), None
    yield {"version": 2, "root": keyed("text", "yes", "no")}, None
    yield {"instruments": keyed("question", "yes", "no", "guess")}, None
    yield nested(lambda *node: list(node), str), FIRST
    yield {"tree": nested(lambda *node: list(node), lambda name: [name, None, None])}, FIRST
    yield nested(lambda text, *both: {text: list(both)}, str), FIRST
    yield nested(lambda text, yes, no: {text: {"No": no, "Yes": yes}},
                 lambda name: {name: {}}), None
    yield nested(lambda text, *both: {"name": text, "children": both},
                 lambda name: {"name": name, "children": []}), FIRST
    yield nested(lambda text, yes, no: {"text": text, "children": [{"answer": "no", **no},
                                                                   {"answer": "yes", **yes}]},
                 lambda name: {"text": name}), None
    yield nested(lambda text, yes, no: {"question": text, "answers": {"yes": yes, "no": no}},
                 str), None
    yield [{"text": text, "yes": places.get(path + "y", -1), "no": places.get(path + "n", -1)}
           for path, text, _ in nodes()], None
    yield {"root": 1, "nodes": [
        {"id": heap(path), "question": text, "yesId": 2 * heap(path), "noId": 2 * heap(path) + 1}
        if asks else {"id": heap(path), "answer": text}
        for path, text, asks in reversed(nodes())]}, None
    yield {text: {"yes": texts[path + "y"], "no": texts[path + "n"]}
           for path, text, asks in nodes() if asks}, None
    yield {heap(path): text for path, text, _ in nodes()}, "2n was taken"
    yield {path: text for path, text, _ in nodes()}, None


def text_shapes():
    yield outline("  ", "Y -> ", "N -> "), None
    yield outline("\t", "[sí] ", "[no] "), None
    yield outline("  ", "- yes ", "- no "), None
    yield outline("    ", "* **Oui\u00a0:** ", "* Non\u00a0:\u00a0"), None
    yield outline("-", " If yes, ", " If no, "), None
    yield outline("  ", "L: ", "R: "), LEFT
    yield outline("  ", "1. ", "2. "), FIRST
    yield outline(",", "", ""), FIRST
    yield lines(drawn), None
    yield lines(lambda path, text, _: (f"{'    ' * len(path)}- {spelled(path[-1], 'JN')}:\n"
                                       if path else "") + f"{'    ' * len(path)}    {text}"), None
    yield lines(lambda path, text, asks: "  " * len(path) + (path and path[-1] + ": ")
                + ("Q: " if asks else "A: ") + text), None
    yield lines(lambda path, text, _: f"{heap(path)} {text}"), "2n was taken"
    yield lines(lambda path, text, _: f"{heap(path):02}\t{text}"), "2n was taken"
    yield lines(lambda path, text, _: f"{heap(path) - 1}: {text}"), "2n+1 was taken"
    yield lines(lambda path, text, _: f'"{spelled(path, "01")}","{text}"'), ZERO
    yield lines(lambda path, text, _: f"{path or 'root'}={text}"), None
    yield lines(lambda path, text, _: f"{spelled(path, 'LR')};{text}"), "L was taken"
    yield lines(lambda path, text, _: f"{'.'.join('1' + spelled(path, '12'))} {text}"), "1 was"
    yield "path,text\n" + lines(lambda path, text, _: f"{path},{text}"), None
    yield linked("{id},{text},{yes},{no}"), FIRST
    yield linked("{id},{yes},{no},{text}"), FIRST
    for form in ("{},{},{}", "{} {}: {}"):
        yield lines(lambda path, text, asks: form.format(heap(path), "AQ"[asks], text)), "2n was"
    yield "Nr;Frage;Nein;Ja\n" + linked("{id};{text};{no};{yes}", 0), None
    yield "node_id\tleft\tright\tdata\n" + linked("{id}\t{yes}\t{no}\t{text}", "NULL"), LEFT
    yield "|id|text|yes|no|\n|-|-|-|-|\n" + linked("|{id}|{text}|{yes}|{no}|"), None
    yield "id,parent_id,answer,text\n" + lines(
        lambda path, text, _: f"{heap(path)},{heap(path) // 2},{path[-1:]},{text}"), None
    yield f"Here it is:\n```\n{two_line()}```\n", None


def chain(shape, depth):
    """A tree whose no branches go that many questions deep."""
    if shape == "json":
        return ('{"Is it deep?": {"yes": "owl", "no": ' * depth) + '"cat"' + "}}" * depth
    return "id,text,yes,no\n" + "".join(
        f"{2 * n + 1},Is it deep?,{2 * n + 2},{2 * n + 3}\n{2 * n + 2},owl,,\n"
        for n in range(depth)) + f"{2 * depth + 1},cat,,\n"


class Reading(ProgramTest):
    def assert_read(self, contents, assumed, tree=TREE):
        with self.subTest(contents[:300]):
            done = self.hunch("tree", "convert", self.write("tree", contents), "-")
            self.assertEqual(done.stdout, two_line(tree))
            if assumed:
                self.assertIn(assumed, done.stderr)
            else:
                self.assertEqual(done.stderr, "")

    def assert_refused(self, contents, *causes):
        with self.subTest(contents[:300]):
            path = self.write("broken.txt", contents)
            for command in (("tree", "show"), ("deck", "import")):
                complaint = self.hunch(*command, path, status=1).stderr
                for cause in causes:
                    self.assertIn(cause, complaint)

    def test_each_case_is_one_tree_in_every_command(self):
        self.import_deck("own", two_line())
        drawing = self.hunch("tree", "show", "own.csv").stdout
        for number, (name, assumed) in enumerate(ASSUMED.items()):
            with self.subTest(name):
                path = self.write(f"case{number}.txt", (CASES / name).read_bytes())
                self.assert_read(path.read_bytes(), assumed)
                shown = self.hunch("tree", "show", path)
                checked = self.hunch("tree", "check", path, "--json")
                imported = self.hunch("deck", "import", path)
                self.assertEqual(shown.stdout, drawing)
                self.assertEqual(json.loads(checked.stdout)["nodes"], 11)
                self.assertEqual(self.export(path.stem), self.export("own"))
                for said in (shown.stderr, checked.stderr, imported.stdout + imported.stderr):
                    self.assertEqual("for yes" in said, bool(assumed))

    def test_the_first_path_may_be_missing(self):
        paths = (CASES / "j-tree-numbered-by-path.csv").read_text()
        for text in (paths[1:], paths[2:]):
            self.assert_read(text, ZERO)

    def test_the_cases_saved_in_other_ways(self):
        for name, assumed in ASSUMED.items():
            text = (CASES / name).read_text()
            ways = [text.replace("\n", "\r\n").encode("utf-16"),
                    "\ufeff" + text.replace("\n", "\r"),
                    f"20 questions\n\n{text}", f"Here it is:\n```text\n{text}```\nEnjoy!\n",
                    text.replace("yes", "YES").replace("no:", "No:")]
            if name.endswith(".csv"):
                ways += [text.replace(",", separator) for separator in ";\t|"]
            for contents in ways:
                self.assert_read(contents, assumed)

    def test_shapes_of_json(self):
        for shape, assumed in json_shapes():
            self.assert_read(json.dumps(shape), assumed)

    def test_shapes_of_text(self):
        for shape, assumed in text_shapes():
            self.assert_read(shape, assumed)

    def test_texts_that_look_like_labels_or_cells_stay_whole(self):
        tree = ("Is it big, or old?", "T-rex", "No Face")
        self.assert_read("Is it big, or old?\n  T-rex\n  No Face\n", FIRST, tree)
        self.assert_read("0,Is it big, or old?\n00,T-rex\n01,No Face\n", ZERO, tree)

    def test_an_outline_keeps_signs_and_drops_bold(self):
        for text, assumed, tree in (
            ("Cold?\n  yes: -40 degrees\n  no: *NSYNC\n", None, ("Cold?", "-40 degrees", "*NSYNC")),
            ("Negative?\n  -1\n  1\n", FIRST, ("Negative?", "-1", "1")),
            ("- **Big?**\n  - **yes:** **ox**\n  - no -> ant\n", None, ("Big?", "ox", "ant")),
            ("**Big?**\n  -ox\n  -ant\n", FIRST, ("Big?", "ox", "ant")),
            ("Funny?\n  Yes, Minister\n  Lost\n", FIRST, ("Funny?", "Yes, Minister", "Lost")),
            ("Big?\n  Yes, ox\n  No, ant\n", None, ("Big?", "ox", "ant")),
            ("#Sums\nBelow?\n  -1\n  1\n", FIRST, ("Below?", "-1", "1")),
            ("Old?\n  Help\n  Yes - Roundabout\n", FIRST, ("Old?", "Help", "Yes - Roundabout")),
            ("Fizzy?\n  -7up\n  -milk\n", FIRST, ("Fizzy?", "7up", "milk")),
        ):
            with self.subTest(text):
                self.assert_read(text, assumed, tree)

    def test_one_branch_without_a_label_leaves_the_others_theirs(self):
        for mark in (" - ", ", ", ": "):
            text = f"Big?\n  no{mark}ant\n  Furry?\n    yes{mark}ox\n    no{mark}whale\n"
            with self.subTest(mark):
                self.assert_read(text, FIRST, ("Big?", ("Furry?", "ox", "whale"), "ant"))

    def test_questions_need_no_marks(self):
        tree = ("Does it fly", "owl", "cat")
        self.assert_read("1,Does it fly\n2,owl\n3,cat\n", "2n was", tree)
        self.assert_read("Does it fly\n\towl\n\tcat\n", FIRST, tree)
        self.assert_read(json.dumps(tree), FIRST, tree)

    def test_faults_are_named(self):
        table = (CASES / "j-tree-numbered-nodes.csv").read_text()
        indented = (CASES / "j-tree-indented.txt").read_text()
        paths = (CASES / "j-tree-numbered-by-path.csv").read_text()
        self.assert_refused(table.replace("8,9", "8,"), "line 5", "lacks its no branch")
        self.assert_refused(table.replace("8,9", "8,99"), "line 5", '"99"', "no such node")
        self.assert_refused(table.replace("8,9", "8,1"), "line 5", "cycle")
        self.assert_refused(table.replace("8,9", "8,2"), "line 5", "cycle")
        self.assert_refused(table.replace("8,9", "8,7"), "line 8", '"drum" is used twice')
        self.assert_refused(table + "12,oboe,,\n", "line 13", '"oboe" is never used')
        self.assert_refused(table + "11,oboe,,\n", "line 13", "same id")
        self.assert_refused(indented.replace("    no: drum\n", ""), "line 7", "lacks its no")
        self.assert_refused(indented[:indented.index("    yes: Is it made")], "line 7", "both")
        self.assert_refused(indented + "    no: oboe\n", "line 7", "more than two")
        self.assert_refused(indented.replace("no: cello", "yes: cello"), "line 3", "two branches")
        self.assert_refused(paths.replace("010,Is it made of brass?\n", ""), "line 8", "missing")
        self.assert_refused('{"question": "Big?", "yes": "ox"}', '"Big?" lacks its no branch')
        self.assert_refused('{"yes": {"answer": "ox"}, "no": "ant"}', "no question")
        self.assert_refused('{"q": "Big?", "y": "ox", "n": "ant", "maybe": "dog"}', "more than two")
        self.assert_refused('A title\n{"question": "Big?",\n"yes": }', "line 3", "not valid JSON")
        self.assert_refused('{"question": "\\u001b[2J?", "no": "ox"}', '"?[2J?" lacks')

    def test_a_tree_on_one_line_is_refused_and_never_written(self):
        self.assert_refused((CASES / "t-tree-one-line-without-tags.txt").read_text(),
                            "questions but no tags, so their ends cannot be told")
        self.write("lone.txt", "A:\nIs it big? owl cat\n")
        self.hunch("tree", "convert", "lone.txt", "-", "--format", "hash-q", status=1)
        self.assert_read("Is it an owl?\n", None, "Is it an owl?")

    def test_the_limits_hold(self):
        for shape in ("json", "table"):
            path = self.write("deep", chain(shape, 10000))
            survey = json.loads(self.hunch("tree", "check", path, "--json").stdout)
            self.assertEqual(survey["max_depth"], 10000)
            self.assert_refused(chain(shape, 10001), "limit of 10000 questions")
        self.assert_refused(chain("json", 200000), "the limit is 30100 levels")
        self.assert_refused(f"Big?\n  {'x' * 4097}\n  ant\n", "line 2", "limit of 4096 bytes")

    def test_tables_and_records_are_no_trees(self):
        for number, contents in enumerate((
                "name,yes,no\nAnn,2,3\nBob,1,3\nCy,1,2\n",
                "id,name,left,right\n1,Ann,1,0\n2,Bob,0,1\n3,Cy,0,0\n",
                "id,name\n1,Guess Who?\n2,Risk\n3,Go\n",
                "name,Can it fly?\n owl,yes\n cat,no\n",
                "name   Can it fly?\n owl   yes\n cat   no\n",
                "name,Has it a hat?\n,FALSE\n,FALSE\n",
                "Who is it?\n,Ann,Bob\n hat,y,n\n",
                ",Is it big?\n0,yes\n1,no\n",
                "Who is it?\n\tglasses\that\nAnn\tx\t\nBob\t\tx\n",
                "Who is it?\n| name | hat |\n|---|---|\n| Ann | yes |\n",
                "name\n1 Who?\n2 owl\n3 cat\n",
                "id,name,parent,Is it big?\n1,dog,,yes\n2,pug,1,no\n3,husky,1,yes\n",
                '[{"name": "Ann", "left": true, "right": false}, {"name": "Bob", "left": false}]',
                '{"name": "2b", "children": [{"name": "Ann", "hat": true}, {"name": "Bob"}]}',
                '{"owl": {"Can it fly?": "yes"}, "cat": {"Can it fly?": "no"}}')):
            with self.subTest(contents):
                path = self.write(f"table{number}.txt", contents)
                self.assertIn("no tags", self.hunch("tree", "show", path, status=1).stderr)
        self.import_deck("votes", "name,yes,no\nAnn,2,3\nBob,1,3\nCy,1,2\n")
        self.assertEqual(list(self.export("votes")), ["Ann", "Bob", "Cy"])


class Saving(ProgramTest):
    starts_with_database = False
    ORIGINAL = '{"question": "Does it fly?", "yes": "owl", "no": "cat"}'

    def setUp(self):
        super().setUp()
        self.original = self.write("pets.json", self.ORIGINAL)
        self.companion = self.folder / "pets.json.hunch.txt"

    def play(self, *replies):
        done = self.hunch("questions", "--file", "pets.json", stdin="\n".join(replies) + "\n")
        self.assertEqual(self.original.read_text(), self.ORIGINAL)
        return done.stderr

    def test_lessons_are_kept_beside_the_file_and_found_again(self):
        self.assertEqual(self.play("y", "y", "y", "n"), "")
        self.assertFalse(self.companion.exists())
        self.assertIn(self.companion.name, self.play("y", "y", "n", "bat", "Fur?", "y", "n"))
        self.assertIn(self.companion.name, self.play("y", "n", "n", "dog", "Barks?", "y", "n"))
        self.assertEqual(self.companion.read_text(), two_line(
            ("Does it fly?", ("Fur?", "bat", "owl"), ("Barks?", "dog", "cat"))))
        self.assertIn(self.companion.name, self.hunch("tree", "show", "pets.json").stderr)

    def test_starting_over_keeps_the_file_and_its_lessons(self):
        self.play("y", "y", "n", "bat", "Fur?", "y", "n")
        taught = self.companion.read_text()
        self.assertIn("pets.json.hunch.old-1.txt", self.play("n", "y", "n"))
        self.assertEqual((self.folder / "pets.json.hunch.old-1.txt").read_text(), taught)
        self.assertEqual(self.companion.read_text(), "A:\ncomputer\n")

    def test_two_games_keep_each_others_lessons(self):
        slow = self.spawn("questions", "--file", "pets.json")
        slow.stdin.write("y\n")
        slow.stdin.flush()
        while "think of" not in slow.stdout.readline():
            pass
        self.play("y", "y", "n", "bat", "Fur?", "y", "n")
        slow.communicate("n\nn\ndog\nBarks?\ny\nn\n")
        self.assertEqual(self.companion.read_text(), two_line(
            ("Does it fly?", ("Fur?", "bat", "owl"), ("Barks?", "dog", "cat"))))

    def test_a_conversion_never_replaces_it_even_when_it_is_broken(self):
        self.write("own.txt", two_line())
        for source, contents in (("pets.json", self.ORIGINAL), ("own.txt", self.ORIGINAL[:-9])):
            self.original.write_text(contents)
            refusal = self.hunch("tree", "convert", source, "pets.json", status=1).stderr
            self.assertIn("name another file", refusal)
            self.assertEqual(self.original.read_text(), contents)


class Uploading(Served):
    def test_the_server_reads_each_case_and_says_what_it_assumed(self):
        for name, assumed in ASSUMED.items():
            stored = self.request("PUT", "/api/v1/trees/band/file?replace=true",
                                  (CASES / name).read_bytes())
            self.assertEqual(stored["answers"], 6)
            self.assertIn(assumed or "none", stored.get("notes", ["none"])[0])
            served = self.get("trees/band")["nodes"]
            self.assertEqual([next(iter(node.values())) for node in served],
                             [text for _, text, _ in nodes()])
