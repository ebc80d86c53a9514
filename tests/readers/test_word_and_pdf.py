import json
import zipfile
from io import BytesIO

import docx
import pypdfium2
import pytest
import typst

import dischargekit
from dischargekit.errors import InputError
from dischargekit.readers import read
from dischargekit.render import render

HEADERS = ("Medication", "Dose", "Route", "Frequency", "Start date", "Status")
ROWS = (
    ("Metoprolol succinate extended release", "50 mg", "PO", "daily", "03/02/2026", "New"),
    ("Oxycodone", "5 mg", "PO", "every 6 hours as needed for severe pain", "03/04/2026", "New"),
    ("Naproxen", "500 mg", "PO", "BID", "01/05/2020", "Stop"),
)


def as_word(text):
    document = docx.Document()
    for line in text.split("\n"):
        document.add_paragraph(line)
    return saved(document)


def saved(document):
    document.save(file := BytesIO())
    return file.getvalue()


def as_pdf(text, source=""):
    source = source or '#for line in json(bytes(sys.inputs.text)).split("\\n") { line; linebreak() }'
    page = "#set page(header: [Lakeview Hospital], numbering: (n, all) => [Page #n of #all])\n"
    return typst.compile((page + source).encode(), sys_inputs={"text": json.dumps(text)})


def facts(path):
    draft = dischargekit.draft(path)
    return [(m.name, m.action, m.directions) for m in draft.medicines], draft.outcome, draft.instructions.text


@pytest.mark.parametrize(("suffix", "convert"), [(".docx", as_word), (".pdf", as_pdf)])
def test_a_chart_gives_the_same_sheet_in_any_format(examples, tmp_path, suffix, convert):
    for stay in sorted(path for path in examples.iterdir() if path.is_dir() or path.suffix == ".txt"):
        (folder := tmp_path / stay.stem).mkdir()
        for file in stay.iterdir() if stay.is_dir() else [stay]:
            (folder / file.with_suffix(suffix).name).write_bytes(convert(file.read_text("utf-8")))
        assert facts(folder) == facts(stay)


def word_table():
    document = docx.Document()
    document.add_heading("Discharge medications")
    table = document.add_table(0, len(HEADERS))
    for texts in (HEADERS, *ROWS):
        for cell, text in zip(table.add_row().cells, texts, strict=True):
            cell.text = text
    document.add_heading("Diet")
    document.add_paragraph("Low sodium")
    return saved(document)


def pdf_table():
    cells = ", ".join(f"[{cell}]" for row in (HEADERS, *ROWS) for cell in row)
    return as_pdf("", f"= Discharge medications\n#table(columns: (1fr,) * 6, {cells})\n= Diet\nLow sodium")


@pytest.mark.parametrize("make", [word_table, pdf_table])
def test_a_medicine_table(tmp_path, make):
    (tmp_path / "note").write_bytes(make())
    medicines, _, sheet = facts(tmp_path / "note")
    assert sorted((name, action) for name, action, _ in medicines) == [
        ("metoprolol succinate extended release", "new"),
        ("naproxen", "stop"),
        ("oxycodone", "new"),
    ]
    assert "5 mg by mouth every 6 hours as needed for severe pain" in sheet and "2026" not in sheet and "salt" in sheet


def test_words_headers_numbering_and_struck_text(tmp_path):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Patient: Noor Haddad   MRN: 5512"
    document.add_paragraph("Discharge medications:")
    paragraph = document.add_paragraph("Warfarin ", "List Number")
    paragraph.add_run("10").font.strike = True
    paragraph.add_run("5 mg daily")
    paragraph = document.add_paragraph("Levothyroxine 50 ", "List Number")
    paragraph.add_run("m").font.name = "Symbol"
    paragraph.add_run("g daily")
    (tmp_path / "a.docx").write_bytes(saved(document))
    record = read(tmp_path / "a.docx")
    assert (record.patient.name, record.patient.id) == ("Noor Haddad", "5512")
    assert record.notes[0].text.endswith("1. Warfarin 5 mg daily\n2. Levothyroxine 50 µg daily")


def test_a_page_break_does_not_cut_into_a_list(tmp_path):
    lines = [f"{n}. Medicine{n} 5 mg daily" for n in range(1, 91)]
    (tmp_path / "a.pdf").write_bytes(as_pdf("\n".join(lines)))
    assert read(tmp_path / "a.pdf").notes[0].text.split("\n") == ["Lakeview Hospital", "", *lines]


PICTURE = '#image(bytes((0, 9, 9, 0)), format: (encoding: "luma8", width: 2, height: 2), width: 80%)'


def test_a_scanned_page_among_others_blocks(tmp_path):
    (tmp_path / "a.pdf").write_bytes(as_pdf("", f"Admitted with pneumonia. #pagebreak() {PICTURE}"))
    [finding] = read(tmp_path / "a.pdf").findings
    assert finding.severity == "blocking" and "Page 2" in finding.message


def test_a_sheet_saved_beside_its_chart_is_not_read_as_a_note(tmp_path):
    (tmp_path / "note.txt").write_text("DIAGNOSIS: Pneumonia\nDISCHARGE MEDICATIONS:\nAzithromycin 250 mg daily")
    (tmp_path / "sheet.pdf").write_bytes(render(dischargekit.draft(tmp_path), "pdf"))
    assert [note.name for note in read(tmp_path).notes] == ["note.txt"]


def archive(name, size):
    with zipfile.ZipFile(file := BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zipped:
        zipped.writestr(name, bytes(size))
    return file.getvalue()


def changed(word, old, new):
    with zipfile.ZipFile(BytesIO(word)) as before, zipfile.ZipFile(file := BytesIO(), "w") as after:
        for name in before.namelist():
            after.writestr(name, before.read(name).replace(old, new))
    return file.getvalue()


def encrypted():
    """An empty PDF whose keys fit no password."""
    document = pypdfium2.PdfDocument.new()
    document.new_page(100, 100)
    document.save(file := BytesIO())
    keys = b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<%b>/U<%b>>>" % (b"11" * 32, b"22" * 32)
    return file.getvalue().replace(b"/Root", keys + b"/Root")


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.pdf", lambda: as_pdf("", PICTURE), "no text layer"),
        ("a.pdf", encrypted, "encrypted"),
        ("a.pdf", lambda: b"%PDF-1.7 cut short", "damaged PDF"),
        ("a.docx", lambda: as_word("Pneumonia")[:3000], "damaged Word"),
        ("a.docx", lambda: changed(as_word("Pneumonia"), b"w:body", b"w:lost"), "damaged Word"),
        ("a.docx", lambda: changed(as_word("Pneumonia"), b"Target=", b"Lost="), "damaged Word"),
        ("a.docx", lambda: as_word(""), "holds no text"),
        ("a.docx", lambda: archive("word/document.xml", 101_000_000), "limit of 100 MB"),
        ("a.zip", lambda: archive("note.txt", 5), "not a Word file"),
        ("a.doc", lambda: b"\xd0\xcf\x11\xe0", "save it as .docx"),
    ],
)
def test_bad_input_names_its_cause(tmp_path, name, make, cause):
    (tmp_path / name).write_bytes(make())
    with pytest.raises(InputError, match=cause):
        read(tmp_path / name)
