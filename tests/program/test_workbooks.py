import io
import json
import zipfile
from pathlib import Path
from xml.sax.saxutils import quoteattr

from support import ProgramTest

CASES = Path(__file__).parent / "fixtures/cases"
STRICT = "http://purl.oclc.org/ooxml/officeDocument/relationships"


def archive(parts):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as file:
        for name, contents in parts.items():
            file.writestr(name, contents)
    return packed.getvalue()


def links(**targets):
    return "<Relationships>" + "".join(
        f'<Relationship Id="{kind}" Type="{STRICT}/{kind}" Target="{target}"/>'
        for kind, target in targets.items()) + "</Relationships>"


def inline(text):
    return f'<c t="inlineStr"><is><t>{text}</t></is></c>'


def xlsx(cells, heading="description", formats=(), settings="", after="", parts=(), **targets):
    """A thing for each cell. A format is a code, or the number of a built-in one."""
    rows = [inline("name") + inline("Big?") + inline(heading),
            *(inline(f"thing{n}") + inline("yes") + cell for n, cell in enumerate(cells))]
    codes = "".join(f'<numFmt numFmtId="{164 + n}" formatCode={quoteattr(code)}/>'
                    for n, code in enumerate(formats) if isinstance(code, str))
    styles = "".join(f'<xf numFmtId="{164 + n if isinstance(code, str) else code}"/>'
                     for n, code in enumerate(formats))
    return archive({
        "xl/workbook.xml": f'<workbook><sheet name="S" r:id="worksheet"/>{settings}</workbook>',
        "xl/_rels/workbook.xml.rels": links(worksheet="sheet.xml", **targets),
        "xl/styles.xml": f"<styleSheet>{codes}<cellXfs>{styles}</cellXfs></styleSheet>",
        "xl/sheet.xml": f"<worksheet><row>{'</row><row>'.join(rows)}</row>{after}</worksheet>",
        **dict(parts)})


def ods_cell(shown=None, inside="", **attributes):
    marks = "".join(f" office:{name.replace('_', '-')}={quoteattr(value)}"
                    for name, value in attributes.items())
    inside += "" if shown is None else f"<text:p>{shown}</text:p>"
    return f"<table:table-cell{marks}>{inside}</table:table-cell>"


def ods(cells, heading="description", styles=""):
    rows = [ods_cell("name") + ods_cell("Big?") + ods_cell(heading),
            *(ods_cell(f"thing{n}") + ods_cell("yes") + cell for n, cell in enumerate(cells))]
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    return archive({"content.xml": f'<table:table table:name="S">{table}</table:table>',
                    "styles.xml": f"<office:styles>{styles}</office:styles>"})


class Workbooks(ProgramTest):
    def load(self, book, *options, status=0):
        self.told = self.hunch("deck", "import", self.write("d.xlsx", book), "--replace", *options,
                               status=status).stderr
        return self.told

    def deck(self, book, *options):
        self.load(book, *options)
        return json.loads(self.hunch("deck", "export", "d", "--format", "json").stdout)

    def texts(self, book):
        return [each.get("description", "")
                for each in self.deck(book, "--columns", "C=description")["things"]]

    def answers(self, book):
        things = self.deck(book, "--columns", "C=answers")["things"]
        return [each["cells"].partition(",")[2] or "?" for each in things]

    def check_formats(self, cases, kind="n", settings=""):
        cells = [f'<c s="{n}" t="{kind}"><v>{case[0]}</v></c>' for n, case in enumerate(cases)]
        book = xlsx(cells, formats=[case[1] for case in cases], settings=settings)
        self.assertEqual(self.texts(book), [case[2] for case in cases])

    def test_a_workbook_of_awkward_cells_reads_as_it_shows(self):
        book = (CASES / "xlsx-awkward-cells.xlsx").read_bytes()
        self.load(book, "--columns", "D=categories,E=categories,F=answers,G=answers")
        self.assertIn("no saved result is unknown: 6 cells, from cell G2 on.", self.told)
        self.assertIn("An error is unknown: cell C4.", self.told)
        rows = [row.split(",") for row in
                self.hunch("deck", "export", "d", "--format", "csv").stdout.splitlines()]
        columns = {column[0]: column[1:] for column in zip(*rows)}
        self.assertEqual(columns["Is its launch date 2001-03-15?"][:2], ("yes", "no"))
        self.assertEqual(columns["Is its departure time 15:15?"][3:5], ("no", "yes"))
        self.assertEqual(columns["Is it out on a windy day?"][:3], ("90%", "10%", "60%"))
        self.assertEqual(columns["Can you sleep aboard?"][:3], ("yes", "no", "no"))
        self.assertIn(columns["Does it have an engine?"][2], ("", "?"))
        self.assertIn(set(columns["Is it a sailing boat?"]), ({""}, {"?"}))

    def test_dates_and_times(self):
        self.check_formats([
            (36965.6, 14, "2001-03-15"), (36965.6, 22, "2001-03-15 14:24"),
            (36965, "yyyy-mm-dd h:mm:ss", "2001-03-15"), (36965, 31, "2001-03-15"),
            (36965, r"[$-F800]dddd\,\ mmmm\ dd\,\ yyyy", "2001-03-15"),
            (36965, "YYYY", "2001"), (36965, "mmmm", "March"), (36965, "ddd", "Thu"),
            (1, 14, "1900-01-01"), (-30000, 14, "1817-11-10"), (1e9, 14, "1000000000"),
            (0.25, 20, "6:00"), (0.25, "hh:mm;@", "06:00"), (0.5, 18, "12:00 PM"),
            (0.3333333333, 21, "8:00:00"), (1.5, 46, "36:00:00"), (0.00106, 47, "01:31.6"),
            (-0.0625, "[h]:mm;-[h]:mm", "-1:30"), (0.0625, '[mm]" min"', "90 min")])
        self.check_formats([(35503, 14, "2001-03-15"), (1.5, 46, "36:00:00")],
                           settings='<workbookPr date1904="1"/><x15:workbookPr/>')
        self.check_formats([
            ("2001-03-15T00:00:00Z", 14, "2001-03-15"), ("06:30:00", 20, "6:30"),
            ("2000-02-29T14:24:00", 22, "2000-02-29 14:24"), ("PT36H", 46, "36:00:00"),
            ("2001-03-15T14:24:05", 0, "2001-03-15 14:24:05"), ("soon", 14, "soon")], kind="d")

    def test_numbers_keep_their_size_and_unit(self):
        self.check_formats([
            (90, '0"%"', "90%"), (90, r"0\%", "90%"), (0.9, 9, "90%"), (7, "0_%", "7"),
            (1.55, '0.0" kg"', "1.55 kg"), (2, r"0\ \d\a\y\s", "2 days"), (2, "0 days", "2 days"),
            (5, '[Red]0" m";[Blue]-0', "5 m"), (0, '0" m";-0" m";"none"', "0 m"),
            (5, 'General" cm"', "5 cm"), (1234.5, "0.00E+00", "1234.5"), (-3, r"\(0\)", "-3"),
            (1500000, '0.0,,"M"', "1500000"), (1500, '#,##0" kg"', "1500 kg"),
            (2, '[=1]"male";[=2]"female"', "female"), (0, '"On";;"Off"', "Off"),
            (1, '"●";;"○"', "1")])

    def test_ods_cells_read_like_those_of_xlsx(self):
        def date(shown, value):
            return ods_cell(shown, value_type="date", date_value=value)

        def number(shown, value):
            return ods_cell(shown, value_type="float", value=value)

        cases = {
            number("90%", "90"): "90%", number("1\u00a0500 kg", "1500"): "1500 kg",
            number("1.5M", "1500000"): "1500000", number("Off", "0"): "Off",
            number("none", "0"): "0", date("15.03.01", "2001-03-15T14:24:00"): "2001-03-15",
            date("3/15/01 2:24 PM", "2001-03-15T14:24:00"): "2001-03-15 2:24 PM",
            date("14:24", "2001-03-15T14:24:00"): "14:24", date("März", "2001-03-15"): "März",
            ods_cell(value_type="time", time_value="PT06H30M00S"): "06:30:00",
            ods_cell(value_type="string", string_value="kept"): "kept"}
        styles = ('<number-style name="a"><text>On</text></number-style><number-style name="b">'
                  '<text>Off</text><map apply-style-name="a"/></number-style>'
                  '<number-style name="c"><number/></number-style><number-style name="d">'
                  '<text>none</text><map apply-style-name="c"/></number-style>')
        self.assertEqual(self.texts(ods(cases, styles=styles)), list(cases.values()))

    def test_escapes_are_undone_in_every_kind_of_text(self):
        for escaped, shown in (("a_x000D__x000a_b", "a b"), ("_x00E9__xD83E__xDD89_", "é🦉"),
                               ("_x005F_x000D_", "_x000D_"), ("a_x0000__x0002_b", "ab"),
                               ("a_xD83E_b", "a\ufffdb"), ("a_x00G0_ _x004", "a_x00G0_ _x004")):
            book = xlsx(['<c t="s"><v>0</v></c>', inline(escaped),
                         f'<c t="str"><f>A1</f><v>{escaped}</v></c>'],
                        parts={"xl/sharedStrings.xml": f"<sst><si><t>{escaped}</t></si></sst>"})
            self.assertEqual(self.texts(book), [shown] * 3)

    def test_errors_and_unsaved_results_are_unknown_and_not_no(self):
        for book in (
            xlsx(['<c t="b"><f>A1</f><v>1</v></c>', '<c t="e" vm="1"><v>#SPILL!</v></c>',
                  '<c t="e"><v>#N/A</v></c>', '<c t="str"><f>A1</f></c>',
                  '<c t="str"><f>""</f><v/></c>'], "Old?"),
            ods([ods_cell("yes", formula="=A1"), ods_cell("#NV", value_type="error"),
                 ods_cell("Err:502", formula="=A1", value_type="float", value="0"),
                 ods_cell(formula="=A1"), ods_cell("", formula='=""')], "Old?"),
        ):
            self.assertEqual(self.answers(book)[1:], ["?"] * 4)
            self.assertIn("An error is unknown: 2 cells, from cell C3 on.", self.told)
            self.assertIn("no saved result is unknown: cell C5.", self.told)
            self.assertNotIn("No formula", self.told)

    def test_the_zeros_that_a_script_stores_are_no_results(self):
        zero, one = (f"<c><f>A1</f><v>{value}</v></c>" for value in (0, 1))
        asks = '<calcPr fullCalcOnLoad="1"/>'
        self.assertEqual(self.answers(xlsx([zero, zero], "Old?", settings=asks)), ["?", "?"])
        self.assertRegex(self.told, "No formula .* script .* save it again")
        self.assertEqual(self.answers(xlsx([zero, one], "Old?", settings=asks))[0], "no")
        self.assertEqual(self.answers(xlsx([zero, zero], "Old?")), ["no", "no"])
        self.assertRegex(self.load(xlsx([zero, zero], "Old?", settings=asks), "--columns",
                                   "C=name,A=skip", status=1), "no saved result.*C2.*save it again")

    def test_parts_are_found_through_relationships(self):
        parts = {
            "_rels/.rels": links(officeDocument="/a/b/book.xml"),
            "a/b/book.xml": '<x:workbook><x:sheet name="Chart" r:id="chartsheet"/>'
                            '<x:sheet name="A_x0026_B" r:id="worksheet"/></x:workbook>',
            "a/b/_rels/book.xml.rels": links(chartsheet="./c.xml", worksheet="../my%20sheet.xml",
                                             styles="/looks.xml", sharedStrings="../../t.xml"),
            "a/b/c.xml": "<chartsheet/>",
            "looks.xml": '<x:cellXfs><x:xf numFmtId="20"/></x:cellXfs>',
            "t.xml": "<x:sst><x:si><x:t>owl</x:t></x:si></x:sst>",
            "a/my sheet.xml": f"<x:w><x:row>{inline('name')}{inline('Big?')}{inline('description')}"
                              f'</x:row><x:row><x:c t="s"><x:v>0</x:v></x:c>{inline("no")}'
                              "<x:c><x:v>0.25</x:v></x:c></x:row></x:w>"}
        for slash in "/\\":
            book = archive({name.replace("/", slash): part for name, part in parts.items()})
            thing, = self.deck(book, "--sheet", "A&B")["things"]
            self.assertEqual((thing["name"], thing["description"]), ("owl", "6:00"))
        for main, cause in (("word/document.xml", "no workbook"), ("xl/workbook.bin", "xlsb")):
            book = archive({"_rels/.rels": links(officeDocument=main), main: "<a/>"})
            self.assertIn(cause, self.load(book, status=1))

    def test_pictures_in_cells_are_named(self):
        image = "<draw:frame><draw:image/></draw:frame>"
        for book in (
            xlsx(['<c t="e" vm="1"><v>#VALUE!</v></c>'], "photo"),
            xlsx(['<c><f>_xlfn.IMAGE("owl.png")</f><v>0</v></c>'], "photo"),
            xlsx(['<c t="str"><f>_xlfn.DISPIMG("1",1)</f><v>=DISPIMG("1",1)</v></c>'], "photo"),
            xlsx([""], "photo", after="<drawing/>", parts={
                "xl/_rels/sheet.xml.rels": links(drawing="d.xml"),
                "xl/d.xml": "<a><from><col>2</col><row>1</row></from><to><row>5</row></to>"
                            "<pic/></a>"}),
            ods([ods_cell(inside=image), ods_cell(inside="<frame><object/><image/></frame>")],
                "photo"),
            ods([ods_cell("#NAME?", formula='of:=IMAGE("owl.png")')], "photo"),
        ):
            self.assertFalse({"emoji", "picture"} & set(self.deck(book)["things"][0]))
            self.assertRegex(self.told, r"picture in a cell is left out: cell C2\.\n.*workshop")
            self.assertRegex(self.load(book, "--columns", "C=name,A=skip", status=1),
                             "pictures in cells are not read, as in C2.* headed picture")

    def test_a_rich_value_need_not_be_a_picture(self):
        self.load(xlsx(
            [f'<c t="e" vm="{n}"><v>#VALUE!</v></c>' for n in (1, 2)], "Old?",
            sheetMetadata="m.xml", rdRichValue="v.xml", rdRichValueStructure="s.xml", parts={
                "xl/m.xml": '<m><rvb i="0"/><rvb i="1"/><cellMetadata><rc v="1"/></cellMetadata>'
                            '<valueMetadata><rc v="0"/><rc v="1"/></valueMetadata></m>',
                "xl/v.xml": '<d><rv s="1"/><rv s="0"/></d>',
                "xl/s.xml": '<d><s t="_localImage"/><s t="_linkedentity"/></d>'}))
        self.assertIn("An error is unknown: cell C2.", self.told)
        self.assertIn("left out: cell C3.", self.told)

    def test_a_sheet_is_chosen_by_its_name_before_its_place(self):
        def sheet(name):
            rows = (ods_cell("name") + ods_cell("Big?"), ods_cell(f"in {name}") + ods_cell("yes"))
            cells = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
            return f'<table:table table:name="{name}">{cells}</table:table>'

        book = archive({"content.xml": f"<all>{''.join(map(sheet, ('All', '1', '2')))}</all>"})
        for asked, name in (("1", "in 1"), ("2", "in 2"), ("3", "in 2")):
            self.assertEqual(self.deck(book, "--sheet", asked)["things"][0]["name"], name)

    def test_a_password_is_named(self):
        manifest = {"META-INF/manifest.xml": "<m><manifest:encryption-data/></m>"}
        locked_zip = bytearray(xlsx([]))
        locked_zip[locked_zip.rindex(b"PK\1\2") + 8] |= 1
        locked_zip[locked_zip.rindex(b"PK\3\4") + 6] |= 1
        for book in (archive({"content.xml": b"\x93\x07", **manifest}),
                     archive({"encrypted-package": b"\x93\x07", **manifest}), bytes(locked_zip)):
            self.assertIn("locked with a password", self.load(book, status=1))
        self.assertIn("damaged", self.load(archive({"content.xml": b"\x93\x07"}), status=1))
