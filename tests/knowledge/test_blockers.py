import pytest

from dischargekit.knowledge.blockers import forbidden


def test_a_barred_sentence_names_what_bars_it(chart):
    barred = forbidden("Be sure to drink plenty of water.", chart("Pneumonia", "PAST MEDICAL HISTORY:\nCHF"))
    assert (barred.rule, barred.source.quote) == ("more-fluids", "CHF")


@pytest.mark.parametrize(
    ("sentence", "sections", "settings", "rule"),
    [
        ("Walk every day.", ["ACTIVITY:\nNWB right leg"], {}, "walking"),
        ("Eat a healthy diet.", ["DIET:\nTube feeds only"], {}, "eating"),
        ("Avoid salt, and drink lots of fluids.", ["DIET:\nFluid restriction 1.5 L"], {}, "more-fluids"),
        ("Call 911 if you have chest pain.", [], {"outcome": "hospice"}, "emergency-call"),
        ("Quit smoking.", [], {"outcome": "hospice"}, "prevention"),
        ("Do not drive.", [], {"age": 7}, "adults-only"),
        ("Give your baby some honey.", [], {"age": 0.5}, "infant-food"),
    ],
)
def test_advice_is_barred_only_with_its_blocker(chart, sentence, sections, settings, rule):
    assert forbidden(sentence, chart("Pneumonia")) is None
    assert forbidden(sentence, chart("Pneumonia", *sections, **settings)).rule == rule


@pytest.mark.parametrize(
    "section",
    [
        "FAMILY HISTORY:\nFather had heart failure.",
        "HOSPITAL COURSE:\nNo evidence of heart failure.",
        "DIET:\nNo fluid restriction.",
        "PAST MEDICAL HISTORY:\nCHF\n\nDIET:\nPush fluids.",
    ],
)
def test_what_does_not_hold_or_what_the_chart_orders_bars_nothing(chart, section):
    assert forbidden("Drink plenty of fluids.", chart("Pneumonia", section)) is None
