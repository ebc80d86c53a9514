"""Decides what each section of a note is for: a list from before, during or after the stay, or prose."""

import re
from collections.abc import Iterator

from dischargekit.clinical.chart import Section
from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.labels import group_label
from dischargekit.clinical.medicines.order import is_addendum
from dischargekit.clinical.medicines.reading import Role, opens_with_a_medicine
from dischargekit.clinical.medicines.weighing import HISTORY
from dischargekit.record import Entry, Note

ROLES: dict[str, Role] = {
    "home_medicines": "home",
    "discharge_medicines": "discharge",
    "hospital_medicines": "hospital",
    "amendment": "amendment",
    "allergies": "ignored",
    "family_history": "ignored",
    "social_history": "ignored",
    "exam": "ignored",
    "imaging": "ignored",
}
AFTER_HOME_LIST = ("exam", "social_history", "family_history", "past_history")
ORDERING = {
    *("instructions", "disposition", "condition", "follow_up"),
    *("activity", "diet", "care", "warnings", "addendum"),
}
LATE = {"course", "disposition", "condition", "instructions"}


class NoteLayout:
    def __init__(self, sections: list[Section], is_first: bool) -> None:
        self.sections, self.origin = sections, sections[0].passage.origin
        self.kinds: set[str] = {section.kind for section in sections}
        self.earlier: set[str] = set()  # the kinds that `roles` has come to so far
        self.tells_a_story = not self.kinds.isdisjoint(("present_illness", "course"))
        self.is_an_order_sheet = not self.tells_a_story and self._is_titled(CUES.discharge_orders)
        self.opens_the_stay = is_first or self._is_titled(CUES.admission_note)

    def _is_titled(self, title: re.Pattern[str]) -> bool:
        return isinstance(self.origin, Note) and bool(title.search(f"{self.origin.name} {self.origin.text[:80]}"))

    def _labels_a_home_list(self, heading: str) -> bool:
        label = CUES.home_label.match(heading.strip())
        return bool(label and (label["loose"] is None or self.opens_the_stay))

    def roles(self) -> Iterator[tuple[Section, Role]]:
        role: Role = "prose"
        for section, following in zip(self.sections, (*self.sections[1:], self.sections[-1]), strict=True):
            role = self._as_a_group(section, role) or self._role(section, following)
            self.earlier.add(section.kind)
            yield section, role

    def is_pasted(self, section: Section) -> bool:
        """A consult or a ward note that stands among a summary's results, above its medicine lists."""
        is_above_the_lists = {"home_medicines", "discharge_medicines"} <= self.kinds - self.earlier
        is_a_plan = section.kind in ("plan", "care", "addendum") or "plan" in section.heading.text.lower()
        return is_a_plan and is_above_the_lists and "results" in self.earlier and "course" not in self.earlier

    def is_ordering(self, section: Section) -> bool:
        """Whether it is addressed to the time after the stay. A plan that the story of the stay follows is not."""
        if section.kind == "plan" or section.within == "plan":
            return "course" not in self.kinds or "course" in self.earlier
        if section.kind == "other" and (is_addendum(section) or ("course" in self.earlier and section.heading.text)):
            return not CUES.of_the_stay.match(section.heading.text)
        if section.kind == "other" and self.is_an_order_sheet:
            return True
        return section.kind in ORDERING or section.within == "instructions"

    @staticmethod
    def _as_a_group(section: Section, before: Role) -> Role | None:
        """A label of the discharge list that was taken for a heading: "Resume:", "D/C:"."""
        has_entries = section.final and section.items and opens_with_a_medicine(section.items[0])
        follows_the_list = before == "discharge" and section.kind != "disposition"
        is_in_place = follows_the_list or (has_entries and before != "home" and section.kind != "home_medicines")
        label = group_label(section.heading.text.strip())[0] if is_in_place else ""
        if label in ("over", "past"):
            return "hospital" if has_entries and section.kind == "other" else None
        return "discharge" if label and (before == "discharge" or label not in ("take", "needed")) else None

    def _is_ordered(self, heading: str) -> bool:
        """On an order sheet, "Scheduled medications" are those to go on with."""
        return self.is_an_order_sheet and heading.strip().lower().startswith(("regular", "scheduled", "usual"))

    def _role(self, section: Section, following: Section) -> Role:
        heading = section.heading.text
        if CUES.note_title.search(heading):
            return "prose"
        if section.kind == "medicines" or (section.kind in ("other", "consults") and CUES.plural.search(heading)):
            return "general" if isinstance(self.origin, Entry) else self._place(section, following)
        if section.kind in ("home_medicines", "hospital_medicines") and self._is_ordered(heading):
            return "discharge"
        if section.kind == "home_medicines" and section.final:
            if CUES.for_home.search(heading):
                return "discharge"
            is_the_last_word = "course" in self.earlier and self.kinds.isdisjoint(("medicines", "discharge_medicines"))
            is_the_last_word = is_the_last_word and (self.kinds - self.earlier).isdisjoint(
                (*HISTORY, "exam", "assessment")
            )
            return (
                "general" if is_the_last_word and heading.isupper() and not CUES.from_before.search(heading) else "home"
            )
        may_be_from_home = not section.final and section.kind in ("other", "discharge_medicines") and section.items
        if may_be_from_home and opens_with_a_medicine(section.items[0]) and self._labels_a_home_list(heading):
            return "home"
        return ROLES.get(section.kind, "prose")

    def _place(self, section: Section, following: Section) -> Role:
        """A list headed only "Medications" is placed by its first words, or by the sections around it."""
        heading, opening = section.heading.text.strip().lower(), section.passage.text[:50].strip()
        if group_label(heading)[0] == "over" or (
            section.final and self.earlier & LATE and CUES.of_the_stay.match(heading)
        ):
            return "hospital"
        if section.final and CUES.at_discharge.search(opening):
            return "discharge"
        if CUES.at_home.search(opening) and not CUES.resume_home.search(opening):
            return "home"
        follows_history = bool(self.earlier & HISTORY - {"chief_complaint"})
        if not section.final:
            return "home" if follows_history or self.opens_the_stay or self._labels_a_home_list(heading) else "hospital"
        if self.earlier & LATE or section.within != section.kind:
            return "discharge"
        if "current" not in heading and self._is_titled(CUES.discharge_orders):
            return "discharge"
        is_before_the_story = following.kind in AFTER_HOME_LIST or ("current" in heading and "course" in self.kinds)
        return "home" if follows_history or is_before_the_story else "general"
