"""The coded entries of a C-CDA section."""

import re
from collections.abc import Iterator
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from dischargekit.readers import dosage
from dischargekit.readers.dosage import Dosage
from dischargekit.readers.narrative import Element, lines_of
from dischargekit.readers.rows import Listed, tidy
from dischargekit.readers.structure import code_of, day_of, is_placeholder, status_of
from dischargekit.record import Code

FREE_TEXT_SIG = "76662-6"
# What an allergy observation's value says when it names no substance.
NO_KNOWN = {"416098002": "drug ", "59037007": "drug ", "419511003": "drug ", "414285001": "food ", "235719002": "food "}


def attribute(element: Element, path: str) -> str:
    return next((value.strip() for value in element.xpath(path, smart_strings=False) if value.strip()), "")


def period(element: Element, name: str = "effectiveTime") -> tuple[date | None, date | None]:
    start = attribute(element, f"{name}/@value | {name}/low/@value")
    return day_of(start), day_of(attribute(element, f"{name}/high/@value"))


class Entries(Struct):
    """`narrative` holds the document's elements by ID, for the entries that point into it."""

    narrative: dict[str, Element]

    def text(self, element: Element | None) -> str:
        if element is None:
            return ""
        target = self.narrative.get(attribute(element, "reference/@value").lstrip("#"))
        return tidy(" ".join(lines_of(element) or (lines_of(target) if target is not None else [])))

    def name(self, code: Element | None) -> str:
        if code is None:
            return ""
        name = code.get("displayName") or self.text(code.find("originalText"))
        name = tidy(name or attribute(code, "translation/@displayName"))
        return "" if is_placeholder(name) else name

    def medicines(self, section: Element) -> list[Listed]:
        activities = section.xpath(
            "entry/substanceAdministration | entry/*[not(self::substanceAdministration)]/*/substanceAdministration"
        )
        # Release 1.1 marks every entry "completed", so that means ended only beside entries marked "active".
        tells_apart = any(attribute(activity, "statusCode/@code") == "active" for activity in activities)
        return [item for activity in activities if (item := self._medicine(activity, tells_apart))]

    def _medicine(self, activity: Element, tells_apart: bool) -> Listed | None:
        material = activity.find("consumable/*/manufacturedMaterial")
        if material is None:
            return None
        code, is_negated = material.find("code"), activity.get("negationInd") == "true"
        name = self.name(code) or self.text(material.find("name"))
        if is_negated and (not name or re.match(r"(?i)no |drug or med|medic", name)):
            return None
        if not name and (value := attribute(material, "code/@code")):
            name = f"___ (code {value})"
        sig = next(iter(activity.xpath("*/substanceAdministration[code/@code=$sig]/text", sig=FREE_TEXT_SIG)), None)
        parts = activity.xpath("entryRelationship[@typeCode='COMP']/substanceAdministration[doseQuantity/@value]")
        instructions = [self.text(text) for text in activity.xpath("*[@typeCode='SUBJ']/act[@moodCode='INT']/text")]
        reasons = [self.name(value) for value in activity.xpath("*[@typeCode='RSON']/observation/value")]
        item = self._listed(activity, name, code, tells_apart)
        return replace(
            item,
            directions=self.text(sig),
            steps=tuple(self._dosage(part, name, len(parts) > 1) for part in (parts if len(parts) > 1 else [activity])),
            reason=" and ".join(filter(None, reasons)),
            remarks=tuple(text for text in instructions if not is_placeholder(text)),
            status="stopped" if is_negated else item.status,
            end=None if len(parts) > 1 else item.end,
        )

    def _dosage(self, activity: Element, name: str, is_a_step: bool) -> Dosage:
        low = attribute(activity, "doseQuantity/@value | doseQuantity/low/@value | doseQuantity/center/@value")
        quantity = dosage.amount(low, attribute(activity, "doseQuantity/high/@value")) or low
        form = attribute(activity, "administrationUnitCode/@displayName")
        dose = dosage.dose_words(quantity, attribute(activity, "doseQuantity//@unit"), f"{name} {form}")
        if rate := dosage.amount(attribute(activity, "rateQuantity/@value")):
            dose = f"{dose} at {rate} {attribute(activity, 'rateQuantity/@unit')}".strip()
        timings = (_timing(time) for time in activity.xpath("effectiveTime | effectiveTime/comp"))
        criteria = [
            c
            for c in activity.findall("precondition/criterion")
            if c.xpath("value[@code or @displayName] | text[node()]")
        ]
        reason = " or ".join(filter(None, (self.name(c.find("value")) or self.text(c.find("text")) for c in criteria)))
        most = [
            dosage.amount(attribute(activity, f"maxDoseQuantity/{side}/@value"))
            for side in ("numerator", "denominator")
        ]
        units = [attribute(activity, f"maxDoseQuantity/{side}/@unit") for side in ("numerator", "denominator")]
        start, end = period(activity)
        return Dosage(
            dose,
            dosage.route_words(*activity.xpath("routeCode/@code | routeCode/@displayName", smart_strings=False)),
            " ".join(filter(None, timings)),
            dosage.as_needed_words(reason) if criteria else "",
            dosage.dates_words(start, end, is_a_step) if is_a_step else "",
            dosage.maximum_words(dosage.dose_words(most[0], units[0], name), most[1], units[1]),
        )

    def allergies(self, section: Element) -> Iterator[Listed]:
        for observation in section.xpath("entry/observation | entry/act/*/observation"):
            substance = observation.find("participant/*/playingEntity")
            code = substance.find("code") if substance is not None else None
            name = self.name(code) or (self.text(substance.find("name")) if substance is not None else "")
            is_negated, value = observation.get("negationInd") == "true", observation.find("value")
            is_general = not name or re.fullmatch(r"(?i)no known.*|substance|(?:drug|medic|food|pharma).*", name)
            if is_negated and is_general:
                name = f"No known {NO_KNOWN.get(attribute(observation, 'value/@code'), '')}allergies"
            elif not name and re.search(r"(?i)allergy to (?!substance|drug|food)", self.name(value)):
                name = self.name(value)
            elif not name and code is not None and code.get("code"):
                name = f"___ (code {code.get('code')})"
            item = self._listed(observation, name, code)
            reactions = observation.xpath("*[@typeCode='MFST']/observation/value")
            yield replace(
                item,
                reaction=", ".join(filter(None, map(self.name, reactions))),
                status="void" if is_negated and not is_general else item.status,
            )

    def problems(self, holder: Element) -> Iterator[Listed]:
        """Of a section or an encounter."""
        for observation in holder.xpath("entry/observation | */act/*/observation"):
            value = observation.find("value")
            item = self._listed(observation, self.name(value), value)
            is_closed = observation.xpath("../../self::act[code/@code='CONC']/statusCode/@code") == ["completed"]
            status = item.status or ("ended" if is_closed and item.end else "")
            yield replace(item, status="void" if observation.get("negationInd") == "true" else status)

    def procedures(self, section: Element) -> Iterator[Listed]:
        for act in section.xpath("entry/procedure | entry/act | entry/observation"):
            item = self._listed(act, self.name(act.find("code")), act.find("code"), is_a_procedure=True)
            was_done = act.get("moodCode", "EVN") == "EVN" and act.get("negationInd") != "true"
            yield item if was_done else replace(item, status="void")

    def _listed(
        self,
        act: Element,
        name: str,
        code: Element | None,
        completed_is_ended: bool = False,
        is_a_procedure: bool = False,
    ) -> Listed:
        coded = status_of(attribute(act, "statusCode/@code"))
        coded = "" if coded == "new" or (coded == "ended" and not completed_is_ended) else coded
        if act.xpath("../../self::act/statusCode[@code='nullified']"):
            coded = "void"
        stated = status_of(attribute(act, "*/observation[code/@code='33999-4']/value/@displayName"))
        entry = next(act.iterancestors("entry"))
        codings = [] if code is None else [code, *code.findall("translation")]
        codes: tuple[Code, ...] = tuple(
            code_of(c.get("codeSystem", ""), c.get("code"), is_a_procedure) for c in codings if c.get("code")
        )
        start, end = period(act)
        return Listed(
            name=name,
            status=coded if coded in ("void", "stopped", "paused") else stated or coded,
            start=start,
            end=end,
            codes=codes,
            ids=frozenset(value.lstrip("#") for value in act.xpath(".//reference/@value", smart_strings=False)),
            path=f'section "{(entry.getparent().findtext("title") or "").strip()}", entry at line {act.sourceline}',
        )


def _timing(time: Element) -> str:
    if event := attribute(time, "event/@code"):
        return dosage.event_words(event)
    length = dosage.amount(attribute(time, "period/@value | period/low/@value"), attribute(time, "period/high/@value"))
    unit = attribute(time, "period//@unit")
    hours = (dosage.number(length) or 0) * dosage.HOURS.get(unit, 0)
    # "Institution specified" turns every 8 hours into 3 times a day.
    if 0 < hours <= 24 and time.get("institutionSpecified") == "true" and abs(24 / hours - round(24 / hours)) < 0.05:
        return dosage.frequency_words(str(round(24 / hours)), "1", "d")
    return dosage.frequency_words("1", length, unit)
