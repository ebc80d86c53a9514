import base64
import json
from io import BytesIO

import docx
import lxml.html
import pypdfium2
import pytest
from fhir.resources.R4B.bundle import Bundle
from hypothesis import given, settings
from hypothesis import strategies as st

from dischargekit.draft import GatedWord, Signature
from dischargekit.errors import InputError
from dischargekit.render import FILE_TYPES, Options, render
from dischargekit.settings import Settings

PRINTED = ["text", "html", "pdf", "docx", "fhir"]
SIGNATURE = Signature("Dr. Okafor", "2026-03-02T14:05:00+00:00")
SITE = Settings("Riverside General Hospital", "555-0199")


def pages(pdf):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(pdf)]


def shown(draft, format, options=None):
    """What a person reads in the file."""
    data = render(draft, format, options)
    if format == "pdf":
        return " ".join(pages(data))
    if format == "docx":
        document = docx.Document(BytesIO(data))
        frames = [p for section in document.sections for p in section.header.paragraphs + section.footer.paragraphs]
        cells = [cell for table in document.tables for row in table.rows for cell in row.cells]
        text = " ".join(part.text for part in document.paragraphs + frames + cells)
    elif format == "html":
        text = lxml.html.fromstring(data).body.text_content()
    elif format == "fhir":
        attachments = [entry["resource"]["content"][0]["attachment"] for entry in json.loads(data)["entry"]]
        text = " ".join(base64.b64decode(attachment["data"]).decode() for attachment in attachments)
    else:
        text = data.decode()
    return " ".join(text.split())


@pytest.mark.parametrize("format", PRINTED)
def test_every_format_holds_every_line_the_grid_and_the_site(make_draft, format):
    draft = make_draft()
    text = shown(draft, format, Options(settings=SITE)).lower()
    lines = [line.text for line in draft.instructions.lines + draft.hospital_course.lines]
    for expected in [*lines, "Bedtime", "Rosa Quintero", SITE.site_name, SITE.site_phone]:
        assert expected.lower() in text


@pytest.mark.parametrize("format", PRINTED)
def test_the_draft_mark_stays_until_signed(make_draft, format):
    assert "DRAFT" in shown(make_draft(), format)
    signed = shown(make_draft(signature=SIGNATURE), format)
    assert "DRAFT" not in signed
    assert "signed by Dr. Okafor, 2026-03-02 14:05 UTC" in signed


@pytest.mark.parametrize("format", PRINTED)
def test_chart_text_stays_text(make_draft, format):
    text = '<script>alert(1)</script> #import "x" =SUM(A1) *a* $b$ {{ 7*7 }} &amp; \\u{41}'
    assert text in shown(make_draft([{"text": text}]), format)
    assert '"</style><b>' in shown(make_draft(name='"</style><b>'), format)


@pytest.mark.parametrize("format", FILE_TYPES)
def test_control_characters_never_reach_the_output(make_draft, format):
    text = shown(make_draft([{"text": "red\x1b[31m\x00 text\x07\x9b"}]), format)
    assert not set(text) & set("\x1b\x00\x07\x9b")


@settings(max_examples=15)
@given(text=st.text(max_size=30))
def test_any_text_can_be_printed(make_draft, text):
    for format in ("pdf", "docx"):
        assert "Chest pain" in shown(make_draft([{"text": text}], name=text), format)


def test_a_character_that_no_font_has_is_shown_by_its_number(make_draft):
    assert "[U+10FFFD]" in shown(make_draft([{"text": "mark \U0010fffd"}]), "pdf")


@pytest.mark.parametrize("format", PRINTED)
def test_a_translation_says_who_wrote_it_and_marks_what_stayed_english(make_draft, format):
    text = shown(make_draft([{"text": "Use the sling.", "untranslated": True}], language="es"), format)
    assert "Un modelo informático escribió esta traducción" in text
    assert "[En inglés: pida un intérprete] Use the sling." in text


@pytest.mark.parametrize("large_print", [False, True])
def test_the_patients_pages_hold_nothing_of_the_clinicians(make_draft, large_print):
    draft = make_draft([{"text": f"Frase {n}.", "english": f"Sentence {n}."} for n in range(60)], language="es")
    pdf = render(draft, "pdf", Options(sources=True, bilingual=True, large_print=large_print))
    patients = [page for page in pages(pdf) if "For the care team" not in page]
    assert len(patients) in (2, 4, 6)  # whole sheets of paper, when printed on both sides
    for number, page in enumerate(patients, 1):
        assert "Rosa Quintero" in page and "BORRADOR" in page and f"Página {number} de {len(patients)}" in page
        assert not any(word in page for word in ("HFrEF", "Amlodipine", "orders.txt", "Sentence"))
    assert "Frase 7. English: Sentence 7." in " ".join(pages(pdf))
    assert b"/StructTreeRoot" in pdf and b"pdfuaid" in pdf


@pytest.mark.parametrize("format", PRINTED)
def test_the_handout_alone(make_draft, format):
    text = shown(make_draft(), format, Options(documents=("instructions",)))
    assert "Chest pain" in text and "HFrEF" not in text and "Amlodipine" not in text


@pytest.mark.parametrize("format", PRINTED)
def test_a_patient_who_died_has_the_course_alone(make_draft, format):
    draft = make_draft(instructions=None, outcome="died")
    assert "HFrEF" in shown(draft, format)
    with pytest.raises(InputError, match="died"):
        render(draft, format, Options(documents=("instructions",)))


def test_json_is_one_line_in_the_documented_shape(make_draft):
    data = render(make_draft([{"text": "a\u2028b"}]), "json").decode()
    [line] = data.splitlines()
    draft = json.loads(line)
    assert (draft["status"], draft["retrieved"]) == ("draft", ["past-7"])
    sentences = draft["instructions"]["sentences"]
    assert [s["text"] for s in sentences] == [text for text in draft["instructions"]["text"].split("\n") if text]
    assert sentences[1]["evidence"] == [{"note": "orders.txt", "start": 4, "end": 20, "quote": "Lasix 80 mg\nb.i.d."}]
    assert draft["findings"][0] == {
        "kind": "thin",
        "severity": "info",
        "message": "No diet is recorded.",
        "evidence": [],
    }
    assert json.loads(render(make_draft(instructions=None), "json"))["instructions"] is None


@pytest.mark.parametrize(("signature", "status"), [(None, "preliminary"), (SIGNATURE, "final")])
def test_fhir_validates(make_draft, signature, status):
    bundle = Bundle.model_validate_json(render(make_draft(signature=signature), "fhir"))
    found = [(entry.resource.type.coding[0].code, entry.resource.docStatus) for entry in bundle.entry]
    assert found == [("74213-0", status), ("8648-8", status)]


def test_html_colours_words_whose_gate_is_well_above_the_mean(make_draft):
    gates = [("you", 0.2, 0.2), ("had", 0.2, 0.2), ("an", 0.2, 0.2), ("infection", 0.9, 0.2), ("rest", 0.2, 0.8)]
    line = {"text": "You had an infection. Rest.", "origin": "model", "gates": tuple(GatedWord(*g) for g in gates)}
    page = lxml.html.fromstring(render(make_draft([line]), "html"))
    assert page.xpath("//section//span[@class='experience']/text()") == ["infection"]
    assert page.xpath("//section//span[@class='knowledge']/text()") == ["Rest"]
    assert line["text"] in page.text_content()


def test_text_shows_the_gravest_finding_first_and_sources_on_request(make_draft):
    text = shown(make_draft(), "text")
    assert text.index("HFrEF") < text.index("Amlodipine") < text.index("No diet")
    assert "orders.txt" not in text
    assert 'orders.txt 4-20: "Lasix 80 mg b.i.d."' in shown(make_draft(), "text", Options(sources=True))


def test_text_is_wrapped_only_on_request(make_draft):
    draft = make_draft([{"text": (long := "Take 1-2 tablets. " * 12).strip()}])
    assert long.strip() in render(draft, "text").decode().splitlines()
    assert max(map(len, render(draft, "text", Options(width=60)).decode().splitlines())) == 60
