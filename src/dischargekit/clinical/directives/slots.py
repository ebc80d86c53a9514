"""What can fill a rule's slot: a length of time, a date, a weight, a person, a limb."""

import re
from collections.abc import Callable

from dischargekit.clinical.concepts import Term, find_terms
from dischargekit.clinical.context import side_of
from dischargekit.clinical.dates import order_of
from dischargekit.clinical.directives.clause import Voice
from dischargekit.clinical.directives.voice import carried_over
from dischargekit.clinical.lexicon import ConceptKind
from dischargekit.clinical.plain import plain_site, plain_term
from dischargekit.clinical.terms import tokenise
from dischargekit.draft import Listing, Phrase, Wording, english

MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
NUMBER = r"\d+(?:[.,]\d+)?(?: ?(?:-|to|or) ?\d+)?"
MONTH = (
    r"(?:jan|feb)(?:r?uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|(?:sept?|nov|dec)(?:ember)?|oct(?:ober)?"
)
NAME = r"[A-Z][\w\u0300-\u036f-]"  # some programs save an accent as a character of its own
DOCTOR = (
    r"(?-i:[A-Z][A-Z'-]+, ?[A-Z]+(?: [A-Z])?,? (?:MD|DO|NP|PA)\b"
    rf"|(?!Notify|Call|Page|Contact|Tell|See|With)(?=.[a-z]){NAME}+ (?:[A-Z]\. )?{NAME}+,? (?:M\.?D|D\.?O|NP|PA-C)\b\.?"
    rf"|(?:Drs?\.?|Doctor|DR\.?) ?(?:[A-Z]\. (?=[A-Z][a-z]))?(?:[OD]')?{NAME}*(?: (?=.[a-z]){NAME}{{2,}})?)"
)
SHAPES = {
    "n": NUMBER,
    "span": rf"(?:{NUMBER}|an?|(?:a )?(?:couple|few|several)(?: of)?)"
    r"[ -](?:more )?(?:minute|hour|day|week|month|year)s?",
    "date": rf"\d{{4}}-\d\d-\d\d|\d\d?/\d\d?(?:/\d\d(?:\d\d)?)?|\d\d?-\d\d?-\d{{2,4}}"
    rf"|(?:{MONTH})\.? \d\d?(?:st|nd|rd|th)?(?:,? \d{{4}})?|\d\d?(?:st|nd|rd|th)? (?:{MONTH})(?: \d{{4}})?",
    "month": MONTH,
    "weekday": r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?",
    "clock": r"\d\d?:\d\d(?: ?[ap]\.?m\.?)?|\d\d? ?(?:[ap]\.?m\.?|o'clock)",
    "weight": rf"{NUMBER} ?(?:pounds?|lbs?|kg|kilos?|kilograms?)",
    "volume": r"[\d.,]+ ?(?:L|lit(?:er|re)s?|mL|cc|ounces|oz)",
    "degrees": r"\d{2,3}(?:\.\d)?(?: ?(?:°|degrees?|deg))?(?: ?(?:F(?:ahrenheit)?|C(?:elsius)?))?",
    "who": rf"{DOCTOR}|(?:the |your )?[a-z]+(?: (?:care|clinic|surgery|surgeon|doctor|physician|therapy|team)){{0,2}}",
    "limb": r"(?:(?:left|right|bilateral|both|L|R) )?(?:[a-z]+ extremit(?:y|ies)|[a-z]+)",
    "medicine": r"[a-z][\w-]+",
    "device": r"(?:[\w-]+ ){0,2}[\w-]+",
}
UNITS = {
    "p": "pounds",
    "lb": "pounds",
    "k": "kilos",
    "l": "liters",
    "m": "milliliters",
    "c": "milliliters",
    "o": "ounces",
}
LIMBS = {"le": "leg", "ue": "arm"}


def number(text: str, _: Voice) -> Wording:
    low, *high = re.split(r" ?(?:-|to|or) ?", "1" if text.lower() in ("a", "an") else text)
    return Phrase("amounts.range", {"low": low, "high": high[0]}) if high else low


def span(text: str, voice: Voice) -> Wording:
    count, unit = re.split(r"[ -](?:more )?(?=[a-z]+$)", text.lower())
    unit = unit.removesuffix("s")
    if "couple" in count or "few" in count or "several" in count:
        return Phrase(f"amounts.{unit}s", {"n": Phrase("amounts.couple" if "couple" in count else "amounts.few")})
    n = number(count, voice)
    return Phrase(f"amounts.{unit}{'' if n == '1' else 's'}", {"n": n})


def measure(text: str, voice: Voice) -> Wording:
    count, unit = re.split(r"(?<=\d) ?(?=[a-z]+$)", text.lower())
    name = UNITS.get(unit[:2]) or UNITS.get(unit[0], "pounds")
    return Phrase(
        "amounts.liter" if (count, name) == ("1", "liters") else f"amounts.{name}", {"n": number(count, voice)}
    )


def degrees(text: str, _: Voice) -> Wording:
    value = re.split(r"[^\d.]", text)[0]
    return f"{value}°{'F' if float(value) > 50 else 'C'}"


def month(text: str, _: Voice) -> Wording:
    return Phrase(f"amounts.{text[:3].lower()}")


def date(text: str, voice: Voice) -> Wording | None:
    """With the month by name. If the order of 03/04 is unknown it stays English: in Spanish it is another day."""
    numbers = re.findall(r"\d+", text)
    if name := re.search(r"[a-z]{3}", text.lower()):
        month_number, day, *year = MONTHS.index(name[0]) + 1, *numbers
    elif len(numbers[0]) == 4:
        month_number, day, year = int(numbers[1]), numbers[2], numbers[:1]
    else:
        first, second, *year = numbers
        if not (order := voice.date_order or order_of([(first, second)])):
            return english(text)
        month_number, day = (int(first), second) if order == "month_first" else (int(second), first)
    if not (1 <= month_number <= 12 and 1 <= int(day) <= 31):
        return None
    filled = {"month": month(MONTHS[month_number - 1], voice), "day": str(int(day))}
    if year and len(year[0]) == 4:
        return Phrase("amounts.date_in_year", {**filled, "year": year[0]})
    return Phrase("amounts.date", filled)


def only_term(text: str, kind: ConceptKind) -> Term | None:
    """The concept of this kind that the text ends with."""
    terms = [term for term in find_terms(text) if term.concept.kind == kind]
    return terms[-1] if terms and terms[-1].end == len(text) else None


def who(text: str, _: Voice) -> Wording | None:
    if re.fullmatch(DOCTOR, text):
        return text
    text = re.sub(r"(?i)^(?:the|your) ", "", text)
    term = only_term(f"see {text}", "specialist")
    return carer(term) if term else None


def carer(term: Term) -> Wording:
    flags = term.concept.flags
    key = "visits.the_place" if "place" in flags else "visits.the_service" if "service" in flags else "visits.your"
    return Phrase(key, {"who": plain_term(term.concept)})


def limb(text: str, _: Voice) -> Wording | None:
    if short := re.fullmatch(r"([lrb])(le|ue)", text.lower()):
        text = f"{'both' if short[1] == 'b' else short[1]} {LIMBS[short[2]]}"
    words = tokenise(text).words
    term = only_term(text, "site")
    return plain_site(term.concept, side_of(words, len(words) - 1, len(words))) if term else None


def medicine(text: str, _: Voice) -> Wording | None:
    return text if only_term(text, "medicine") else None


def device(text: str, _: Voice) -> Wording | None:
    term = only_term(text, "device")
    return plain_term(term.concept) if term and term.start == 0 and "closure" not in term.concept.flags else None


READERS: dict[str, Callable[[str, Voice], Wording | None]] = {
    "n": number,
    "span": span,
    "weight": measure,
    "volume": measure,
    "degrees": degrees,
    "date": date,
    "month": month,
    "weekday": lambda text, _: Phrase(f"amounts.{text[:3].lower()}day"),
    "clock": lambda text, _: re.sub(r"(?i) ?([ap])\.?m\.?", lambda m: f" {m[1].upper()}M", text).replace(
        " o'clock", ":00"
    ),
    "who": who,
    "limb": limb,
    "medicine": medicine,
    "device": device,
    "words": lambda text, voice: None if "·" in text else english(carried_over(text, voice)),
}


def fill(match: re.Match[str], voice: Voice) -> dict[str, Wording] | None:
    """The slots of a match, or None if one is not what it should be. "n_2" is a second n; "n_b" is n by another way."""
    filled: dict[str, Wording] = {"when": Listing(())}
    for name, text in match.groupdict().items():
        if text is not None:
            reader = READERS.get(name.partition("_")[0])
            if (wording := reader(text, voice) if reader else text) is None:
                return None
            filled[name.removesuffix("_b")] = wording
    return filled
