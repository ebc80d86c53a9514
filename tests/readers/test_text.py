import json
import unicodedata
from datetime import datetime
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dischargekit
from dischargekit.errors import InputError
from dischargekit.readers import read_files
from dischargekit.record import Patient
from dischargekit.render import render

CHART = "Patient: José Núñez\nDIAGNOSIS: Pneumonia\nDISCHARGE MEDICATIONS:\n1. Levothyroxine 50 µg daily\n"


def record(text, name="note.txt"):
    return read_files({name: text.encode()}, "stay")


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CHART,
        CHART.replace("\n", "\r\n"),
        CHART.replace("\n", "\r"),
        CHART.replace(" ", "\xa0"),
        unicodedata.normalize("NFD", CHART),
    ],
    ids=["byte-order mark", "Windows", "old Mac", "no-break spaces", "separate accents"],
)
def test_a_note_as_people_save_it(saved):
    draft = dischargekit.Drafter().draft(record(saved))
    assert draft.patient.name == "José Núñez"
    assert [(m.name, m.directions) for m in draft.medicines] == [("levothyroxine", "Take 50 mcg once a day.")]


@pytest.mark.parametrize(
    ("header", "patient"),
    [
        ("Patient: Okafor, Ada M.   MRN: X-440217   71 F", Patient("Okafor, Ada M.", "X-440217")),
        ("NAME: Émile de la Cruz DOB: 03/04/1950", Patient("Émile de la Cruz", birth_date="03/04/1950")),
        ("**Patient:** Anke van der Berg", Patient("Anke van der Berg")),
        ("Name:  ___      Unit No:   ___\nDate of Birth:  ___", Patient()),
        ("Patient: alert and oriented", Patient()),
    ],
)
def test_whose_note_it_is(header, patient):
    assert record(header).patient == patient


@pytest.mark.parametrize(
    ("name", "header", "time"),
    [
        ("a.txt", "PROGRESS NOTE 11/19/2026 8:05 PM", datetime(2026, 11, 19, 20, 5)),
        ("a.txt", "DOB: 03/04/1950\nSeen 4 March 2026", datetime(2026, 3, 4)),
        ("a.txt", "Admission date: 2026-03-02  Discharge date: 2026-03-06", datetime(2026, 3, 6)),
        ("2026-03-05_progress.txt", "Doing well.", datetime(2026, 3, 5)),
        ("a.txt", "Seen 13/32/2026", None),
    ],
)
def test_when_it_was_written(name, header, time):
    assert record(header, name).notes[0].time == time


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_another_encoding_is_refused_and_never_guessed(encoding):
    with pytest.raises(InputError, match="save it as UTF-8"):
        read_files({"note.txt": CHART.encode(encoding)}, "stay")


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff")))
def test_a_note_keeps_every_character_in_its_place(body):
    text = f"PROGRESS NOTE\n\nSeen today. {body}"
    assert record(text).notes[0].text == text


@pytest.mark.parametrize("saved", [lambda text: normalize("NFD", text), lambda text: text.replace("\n", " \n")])
def test_a_note_saved_another_way_gives_the_same_sheet_and_quotes_its_own_file(examples, tmp_path, saved):
    text = "Seen by Dr. Nguyễn.\n" + (examples / "cirrhosis.txt").read_text("utf-8").replace("Dr. ___", "Dr. Muñoz")
    (tmp_path / "a.txt").write_text(text, "utf-8")
    (tmp_path / "b.txt").write_text(saved(text), "utf-8")
    usual, other = (json.loads(render(dischargekit.draft(tmp_path / name), "json")) for name in ("a.txt", "b.txt"))
    assert normalize("NFC", other["instructions"]["text"]) == usual["instructions"]["text"]
    cited = [*other["instructions"]["sentences"], *other["medicines"], *other["findings"]]
    for source in (source for each in cited for source in each["evidence"]):
        assert source["quote"] == saved(text)[source["start"] : source["end"]]
