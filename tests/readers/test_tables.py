import csv
import gzip

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dischargekit.errors import InputError
from dischargekit.readers.tables import read_table

ROWS = [{"id": "007", "note_text": "Line 1\nLine 2, too"}, {"id": "8", "note_text": "NA"}]
CLEAN = 'id,note_text\n007,"Line 1\nLine 2, too"\n8,NA\n'


def read(tmp_path, content, name="t.csv", required=("id", "note_text")):
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return list(read_table(tmp_path / name, required))


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        'Stays, March\n\n"ID";" Note Text "\n007;"Line 1\nLine 2, too"\n;\n\n8;NA',
        'sep=\t\nid\tnote-text\n007\t"Line 1\nLine 2, too"\n8\tNA\t\n',
        'id, note_text\n007, "Line 1\nLine 2, too"\n8, NA\n',
    ],
)
def test_tables_as_people_save_them_read_alike(tmp_path, content):
    assert read(tmp_path, content) == ROWS
    assert read(tmp_path, gzip.compress(content.encode()), "T.CSV.GZ") == ROWS


def test_json_values_become_text(tmp_path):
    line = '{"ID": 7, "Note": "None", "codes": [428.0, "0389"], "age": null}\n\n'
    assert read(tmp_path, line, "t.jsonl", ["id", ("text", "note")]) == [
        {"id": "7", "text": "None", "codes": "428.0; 0389", "age": ""}
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", "", "is empty"),
        ("t.csv", "id,other\n1,secret\n", "no column note_text"),
        ("t.csv", "id,note_text,ID\n1,secret,2\n", "two columns named id"),
        ("t.csv", 'id,note_text\n1,"secret and', "line 2: truncated"),
        ("t.csv", "id,note_text\n1,secret, unquoted\n", "line 2: the row has 3 cells"),
        ("t.csv", "id,note_text\n1,secret\n2", "line 3: the row has 1 cells"),
        ("t.csv", "id,note_text\n1,secret señor\n".encode("cp1252"), "save it as UTF-8"),
        ("t.csv.gz", gzip.compress(CLEAN.encode())[:-12], "truncated or damaged archive"),
        ("t.csv.gz", "<html>secret</html>", "truncated or damaged archive"),
        ("t.jsonl", '{"id": 1, "note_text": "secret', "line 1: not one whole JSON object"),
        ("t.jsonl", '{"id": "secret"}', "line 1: no field note_text"),
    ],
)
def test_bad_input_is_named_without_its_text(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message) as error:
        read(tmp_path, content, name)
    assert "secret" not in str(error.value)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.text(' ,;\t|"\nañ0'), max_size=5), st.sampled_from(",;\t|"))
def test_any_text_survives_any_separator(tmp_path, texts, separator):
    with (tmp_path / "t.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([("id", "text"), *enumerate(texts)])
    assert [row["text"] for row in read_table(tmp_path / "t.csv", ["id", "text"])] == [text.strip() for text in texts]
