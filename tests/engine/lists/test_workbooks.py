"""The files in saved/ are LibreOffice's, from saved/class.fods:

soffice --headless --convert-to xlsx class.fods; soffice --headless --convert-to ods class.fods
"""

import io
import zipfile
from pathlib import Path

import pytest
import xlsxwriter
from boggle_scorer.engine import LayoutError, ListError, read_lists

BOARD = "THEA/MINR/STED/WAZQu"
SAVED = Path(__file__).with_name("saved")
BOTH = {"Ann": ("mint", "hinted"), "Bob": ("zenith",)}


def xlsx(tabs, **options):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, options) as book:
        for name, rows in tabs.items():
            tab = book.add_worksheet(name)
            for number, row in enumerate(rows):
                tab.write_row(number, 0, row)
    return data.getvalue()


def read(data, player=None, **options):
    return read_lists(io.BytesIO(data), player, name="class.xlsx", board=BOARD, **options)


def repacked(name, part, change):
    data = io.BytesIO()
    with zipfile.ZipFile(SAVED / name) as old, zipfile.ZipFile(data, "w") as new:
        for each in old.infolist():
            content = old.read(each)
            new.writestr(each, change(content) if each.filename == part else content)
    return data.getvalue()


@pytest.mark.parametrize("name", ["class.xlsx", "class.ods"])
def test_what_libreoffice_saves(name):
    """It has a title, gaps, a date, a formula, a comment, repeats, TRUE and struck words."""
    sheet = read_lists(SAVED / name, board=BOARD)
    assert {player: [w.lower() for w in words] for player, words in sheet.lists.items()} == {
        "Ann": ["mint", "hinted", "water", "true"],
        "Bob": ["mint", "mint", "zenith", "rent"],
    }
    struck = [note for note in sheet.notes if "struck" in note]
    assert struck == ['Set aside "neither" as struck out.', 'Set aside "the" as struck out.']


@pytest.mark.parametrize("inline_strings", [False, True])
@pytest.mark.parametrize(
    "tabs",
    [
        {"Sheet1": [["Ann", "Bob"], ["mint", "zenith"], ["hinted"]], "Sheet2": []},
        {"Sheet1": [[], [None, "Name", "Words"], [1, "Ann", "mint\nhinted"], [2, "Bob", "zenith"]]},
        {"Sheet1": [["Ann:"], ["mint"], ["hinted"], [], ["Bob:"], ["zenith"]]},
        {"Ann": [["mint"], ["hinted"]], "Bob": [["zenith"]]},
        {"Help": [["Type your name below"]], "Lists": [["Ann", "mint hinted"], ["Bob", "zenith"]]},
    ],
)
def test_layouts_in_a_workbook(tabs, inline_strings):
    assert read(xlsx(tabs, constant_memory=inline_strings)).lists == BOTH


def test_a_tab_for_each_round_is_asked_about():
    data = xlsx(
        {
            "Round 1": [["Ann", "Bob"], ["mint", "zenith"], ["hinted"]],
            "Round 2": [["Ann", "Bob"], ["the", "rent"]],
        }
    )
    with pytest.raises(LayoutError, match="Round 2") as stop:
        read(data)
    assert [key for key, _ in stop.value.layouts[:2]] == ["columns", "columns-2"]
    assert read(data, layout="columns").lists == BOTH
    assert read(data, layout="columns-2").lists == {"Ann": ("the",), "Bob": ("rent",)}


def test_a_named_players_workbook():
    data = xlsx({"Sheet1": [["Word", "Points"], ["mint", 1], ["hinted", 3], ["Total", 4]]})
    assert read(data, "Gran").lists == {"Gran": ("mint", "hinted")}


ENTITIES = b'<!DOCTYPE x [<!ENTITY a "mint">]><x>&a;</x>'
SHEET = "xl/worksheets/sheet1.xml"


@pytest.mark.parametrize(
    ("name", "part", "change", "cause"),
    [
        ("class.xlsx", SHEET, lambda xml: xml[:-50], "damaged"),
        ("class.xlsx", SHEET, lambda xml: xml.replace(b"<v>1</v>", b"<v>999</v>"), "damaged"),
        ("class.xlsx", SHEET, lambda _: ENTITIES, "damaged"),
        ("class.xlsx", SHEET, lambda _: b" " * 30_000_000, "too big"),
        ("class.xlsx", SHEET, lambda _: b"<a/>" * 1_000_000, "too big"),
        ("class.ods", "content.xml", lambda _: ENTITIES, "damaged"),
        (
            "class.ods",
            "content.xml",
            lambda xml: xml.replace(b'columns-repeated="2"', b'columns-repeated="999999999"'),
            "too big",
        ),
        (
            "class.ods",
            "content.xml",
            lambda xml: xml.replace(
                b'<table:table-row table:style-name="ro1">',
                b'<table:table-row table:number-rows-repeated="999999999">',
            ),
            "too big",
        ),
    ],
)
def test_a_damaged_or_swollen_workbook_is_refused(name, part, change, cause):
    with pytest.raises(ListError, match=f"class.xlsx.*{cause}"):
        read(repacked(name, part, change))


def test_a_workbook_that_was_cut_short():
    with pytest.raises(ListError, match="damaged"):
        read((SAVED / "class.ods").read_bytes()[:2000])
