import pytest

from dischargekit.draft import Document, Draft, Grid, Line, Medicine, Statement, Statements
from dischargekit.record import Finding, Patient, Source

SOURCE = Source("orders.txt", 4, 20, "Lasix 80 mg\nb.i.d.")


def line(part, text, role="text", origin="record", english="", untranslated=False, **fields):
    evidence = (SOURCE,) if origin != "template" and role == "text" else ()
    origin = origin if role == "text" else "template"
    return Line(text, Statement(part, text, origin, evidence, role, **fields), english, untranslated)


def build_draft(extra=(), language="en", name="Rosa Quintero", **fields):
    lines = (
        line("why", "Why you were in the hospital", "heading"),
        line("why", "Your heart failure got worse."),
        *(line("why", **more) for more in extra),
        line("medicines", "Your medicines", "heading"),
        line("medicines", "Changed: furosemide (Lasix). Take 80 mg 2 times a day.", medicine="furosemide"),
        line("home", "At home", "heading"),
        line("home", "Weigh yourself every morning.", origin="library", entry="heart-failure"),
        line("help", "Get help", "heading"),
        line("help", "Call 911 if you have:", "subheading"),
        line("help", "Chest pain"),
    )
    grid = Grid(
        "Your daily medicines",
        ("Medicine", "Morning", "Noon", "Evening", "Bedtime"),
        (("furosemide", "80 mg", "", "80 mg", ""),),
    )
    course = (line("summary", "Admitted with HFrEF."), line("problems", "HFrEF: diuresed 4 L."))
    defaults = {
        "admission_id": "stay-1",
        "patient": Patient(name, "4471", "1951-03-09"),
        "outcome": "home",
        "writer": "grounded",
        "instructions": Document("instructions", language, "Your discharge instructions", lines, grid),
        "hospital_course": Document("course", "en", "Brief Hospital Course", course),
        "medicines": (Medicine("furosemide", "changed", "Take 80 mg 2 times a day.", (SOURCE,)),),
        "findings": (
            Finding("thin", "info", "No diet is recorded."),
            Finding("unexplained_medicine", "blocking", "Amlodipine is not on the discharge list.", (SOURCE,)),
        ),
        "statements": Statements((), (), retrieved=("past-7",)),
    }
    return Draft(**defaults | fields)


@pytest.fixture(scope="session")
def make_draft():
    return build_draft
