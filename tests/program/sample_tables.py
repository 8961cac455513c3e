"""Small tables for the tests of columns and headings."""

import csv
import io

NAMES = [
    "ash",
    "beech",
    "cedar",
    "elm",
    "fir",
    "hazel",
    "larch",
    "maple",
    "oak",
    "pine",
    "rowan",
    "yew",
]


def table(columns, names="name"):
    """The columns, by their headings, beside as many names as they have cells."""
    cells = list(columns.values())
    rows = [[*columns, names], *zip(*cells, NAMES[: len(cells[0])])]
    out = io.StringIO()
    csv.writer(out).writerows(rows if names else (row[:-1] for row in rows))
    return out.getvalue()


def each(pattern, count=12):
    return [
        pattern.format(name, number=number * 7 % 13 + 100)
        for number, name in enumerate(NAMES[:count])
    ]
