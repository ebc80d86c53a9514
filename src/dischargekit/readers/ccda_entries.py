"""The coded entries of a C-CDA section."""

import re
from collections.abc import Iterator
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from dischargekit.readers import dosage
from dischargekit.readers.dosage import Dosage
from dischargekit.readers.narrative import Element, lines_of
from dischargekit.readers.rows import OVERRULING, Listed, tidy
from dischargekit.readers.structure import code_of, day_of, is_placeholder, spelled, status_of
from dischargekit.record import Code

FREE_TEXT_SIG, PRIORITY = "76662-6", "225773000"
LONGEST_POINTED_AT = 2_000  # characters; a longer text is a whole list, which is read as narrative
NEGATED = "@negationInd='true' or @negationInd='1'"
# HL7 writes "as needed", with no reason, as a precondition whose value is NI.
BARE_PRECONDITION = "precondition/criterion[value/@nullFlavor='NI']"
# What an allergy observation's value says when it names no substance.
NO_KNOWN = {"416098002": "drug ", "59037007": "drug ", "419511003": "drug ", "414285001": "food ", "235719002": "food "}


def attribute(element: Element, path: str) -> str:
    return next((value.strip() for value in element.xpath(path, smart_strings=False) if value.strip()), "")


def period(element: Element) -> tuple[date | None, date | None]:
    start = attribute(element, "effectiveTime/@value | effectiveTime/low/@value | effectiveTime/comp/low/@value")
    return day_of(start), day_of(attribute(element, "effectiveTime/high/@value | effectiveTime/comp/high/@value"))


class Entries(Struct):
    narrative: dict[str, Element]  # the document's elements by ID, for the entries that point into it
    pointed_at: dict[str, str] = {}  # their texts

    def text(self, element: Element | None) -> str:
        if element is None:
            return ""
        target = attribute(element, "reference/@value").lstrip("#")
        if (own := lines_of(element)) or target not in self.narrative:
            return tidy(" ".join(own))
        if target not in self.pointed_at:
            text = tidy(" ".join(lines_of(self.narrative[target])))
            self.pointed_at[target] = text if len(text) <= LONGEST_POINTED_AT else ""
        return self.pointed_at[target]

    def name(self, code: Element | None) -> str:
        if code is None:
            return ""
        name = code.get("displayName") or self.text(code.find("originalText"))
        name = tidy(name or attribute(code, "translation/@displayName"))
        return "" if is_placeholder(name) else name

    def medicines(self, section: Element) -> list[Listed]:
        activities = section.xpath("entry//substanceAdministration[not(ancestor::substanceAdministration)]")
        # Some vendors give every entry an empty precondition, which then says nothing.
        if len(activities) > 1 and all(activity.xpath("precondition") for activity in activities):
            for criterion in section.xpath(f"entry//{BARE_PRECONDITION}"):
                criterion.find("value").set("nullFlavor", "NA")
        # Release 1.1 marks every entry "completed", so that means ended only beside entries marked "active".
        tells_apart = any(attribute(activity, "statusCode/@code") == "active" for activity in activities)
        return [item for activity in activities if (item := self._medicine(activity, tells_apart))]

    def _medicine(self, activity: Element, tells_apart: bool) -> Listed | None:
        code = activity.find("consumable/*/*/code")  # of a manufacturedMaterial or a manufacturedLabeledDrug
        name = self.name(code) or self.text(activity.find("consumable/*/manufacturedMaterial/name"))
        is_negated = activity.xpath(f"boolean(ancestor-or-self::*[{NEGATED}])")
        if is_negated and (not name or re.match(r"(?i)no |drug or med|medic", name)):
            return None
        sig = next(iter(activity.xpath("*/substanceAdministration[code/@code=$sig]/text", sig=FREE_TEXT_SIG)), None)
        parts = activity.xpath("entryRelationship[@typeCode='COMP']/substanceAdministration[doseQuantity/@value]")
        instructions = [self.text(text) for text in activity.xpath("*[@typeCode='SUBJ']/act[@moodCode='INT']/text")]
        reasons = [self.name(value) for value in activity.xpath("*[@typeCode='RSON']/observation/value")]
        item = self._listed(activity, name, code, tells_apart)
        around = status_of(attribute(activity, "ancestor::act/statusCode/@code"))
        status = "stopped" if is_negated else around if around in OVERRULING else item.status
        steps = tuple(self._dosage(part, name, len(parts) > 1) for part in (parts if len(parts) > 1 else [activity]))
        own_words = "" if steps[0].timing else tidy(activity.findtext("text") or "")
        return replace(
            item,
            directions=self.text(sig) or own_words,
            steps=steps,
            reason=" and ".join(filter(None, reasons)),
            remarks=tuple(text for text in instructions if not is_placeholder(text)),
            status=status,
            end=None if len(parts) > 1 else item.end,
        )

    def _dosage(self, activity: Element, name: str, is_a_step: bool) -> Dosage:
        low = attribute(activity, "doseQuantity/@value | doseQuantity/*[not(self::high)]/@value")
        quantity = dosage.amount(low, attribute(activity, "doseQuantity/high/@value")) or low
        form = attribute(activity, "administrationUnitCode/@displayName")
        unit = attribute(activity, "doseQuantity//@unit") or self.name(activity.find("doseQuantity/translation"))
        dose = dosage.dose_words(quantity, unit, f"{name} {form}")
        if rate := dosage.amount(attribute(activity, "rateQuantity/@value")):
            dose = f"{dose} at {rate} {attribute(activity, 'rateQuantity/@unit')}".strip()
        timings = (_timing(time) for time in activity.xpath("effectiveTime | effectiveTime/comp"))
        told = "value/@code or value/@displayName or value/originalText or text/node()"
        criteria = activity.xpath(f"precondition/criterion[{told}] | {BARE_PRECONDITION}")
        reason = " or ".join(filter(None, (self.name(c.find("value")) or self.text(c.find("text")) for c in criteria)))
        most = [
            dosage.amount(attribute(activity, f"maxDoseQuantity/{side}/@value"))
            for side in ("numerator", "denominator")
        ]
        units = [attribute(activity, f"maxDoseQuantity/{side}/@unit") for side in ("numerator", "denominator")]
        sites = tuple(filter(None, map(self.name, activity.findall("approachSiteCode"))))
        duration = dosage.dates_words(*period(activity), is_a_step) if is_a_step else ""
        if width := dosage.amount(attribute(activity, "effectiveTime/width/@value")):
            duration = f"for {dosage.span_words(width, attribute(activity, 'effectiveTime/width/@unit'))}"
        return Dosage(
            dose,
            dosage.route_words(*activity.xpath("routeCode/@code | routeCode/@displayName", smart_strings=False)),
            " ".join(filter(None, timings)),
            dosage.as_needed_words(reason) if criteria else "",
            duration,
            dosage.maximum_words(dosage.dose_words(most[0], units[0], name), most[1], units[1]) + sites,
        )

    def allergies(self, section: Element) -> Iterator[Listed]:
        for observation in section.xpath("entry/observation | entry/act/*/observation"):
            substance = observation.find("participant/*/playingEntity")
            code = substance.find("code") if substance is not None else None
            name = self.name(code) or (self.text(substance.find("name")) if substance is not None else "")
            is_negated, value = observation.xpath(NEGATED), observation.find("value")
            is_general = not name or re.fullmatch(r"(?i)no known.*|substance|(?:drug|medic|food|pharma).*", name)
            if is_negated and is_general:
                name = f"No known {NO_KNOWN.get(attribute(observation, 'value/@code'), '')}allergies"
            elif not name and re.search(r"(?i)allergy to (?!substance|drug|food)", self.name(value)):
                name = self.name(value)
            item = self._listed(observation, name, code)
            reactions = observation.xpath("*[@typeCode='MFST']/observation/value")
            yield replace(
                item,
                reaction=", ".join(filter(None, map(self.name, reactions))),
                status="void" if is_negated and not is_general else item.status,
            )

    def problems(self, holder: Element) -> Iterator[Listed]:
        """Of a section or an encounter."""
        outermost = f"observation[not(ancestor::observation or code/@code='{PRIORITY}')]"
        for observation in holder.xpath(f"entry/{outermost} | */act//{outermost}"):
            value = observation.find("value")
            item = self._listed(observation, self.name(value), value)
            is_closed = observation.xpath("../../self::act[code/@code='CONC']/statusCode/@code") == ["completed"]
            status = item.status or ("ended" if is_closed and item.end else "")
            yield replace(item, status="void" if observation.xpath(NEGATED) else status)

    def procedures(self, section: Element) -> Iterator[Listed]:
        for act in section.xpath("entry/procedure | entry/act | entry/observation"):
            item = self._listed(act, self.name(act.find("code")), act.find("code"), is_a_procedure=True)
            was_done = act.get("moodCode", "EVN") == "EVN" and not act.xpath(NEGATED)
            yield item if was_done else replace(item, status="void")

    def plans(self, section: Element) -> Iterator[str]:
        """Each in a line, for a section that lacks its narrative."""
        for act in section.xpath(f"entry/*[not({NEGATED} or statusCode/@code='cancelled')]"):
            name, day = self.name(act.find("code")), period(act)[0]
            if words := self.text(act.find("text")) or (f"{name} on {spelled(day)}" if name and day else name):
                yield words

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
        codings = [] if code is None else code.xpath(". | translation")
        codings = [c for c in codings if not c.get("displayName", "").lower().startswith("no ")]  # "No problems"
        codes: tuple[Code, ...] = tuple(
            code_of(c.get("codeSystem", ""), c.get("code"), is_a_procedure) for c in codings if c.get("code")
        )
        start, end = period(act)
        return Listed(
            name=name,
            status=coded if coded in OVERRULING else stated or coded,
            start=start,
            end=end,
            codes=codes,
            ids=frozenset(value.lstrip("#") for value in act.xpath(".//reference/@value", smart_strings=False)),
            path=f'section "{(entry.getparent().findtext("title") or "").strip()}", entry at line {act.sourceline}',
        )


def _timing(time: Element) -> str:
    if event := attribute(time, "event/@code"):
        offset = dosage.amount(attribute(time, "offset//@value"))
        return dosage.offset_words(dosage.event_words(event), offset, attribute(time, "offset//@unit"))
    length = dosage.amount(attribute(time, "period/@value | period/low/@value"), attribute(time, "period/high/@value"))
    unit = dosage.time_unit(attribute(time, "period//@unit"))
    hours = (dosage.number(length) or 0) * dosage.HOURS.get(unit, 0)
    # "Institution specified" turns every 8 hours into 3 times a day, and every 56 into 3 times a week.
    if hours and time.get("institutionSpecified") == "true":
        within = "d" if hours <= 24 else "wk"
        times = dosage.HOURS[within] / hours
        if round(times) and abs(times - round(times)) < 0.05:
            return dosage.frequency_words(str(round(times)), "1", within)
    return dosage.frequency_words("1", length, unit)
