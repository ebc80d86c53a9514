"""Reads the words after a name: where its directions end, and any later verb that changes what is to be done."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from dischargekit.clinical.medicines.cues import CUES
from dischargekit.clinical.medicines.names import DIGIT
from dischargekit.clinical.medicines.order import Force, Setting
from dischargekit.clinical.medicines.places import Place
from dischargekit.clinical.medicines.tokens import tokenize
from dischargekit.clinical.medicines.verbs import LOOK_AHEAD, Said, Verdict, verb_after

CHUNK = re.compile(r"[,;](?!\d{3})|\b(?:and|but)\b")
LEAD_TO_A_WORD = ("to", "filler", "caution")
SWITCH = re.compile(r"switch|chang|transition|convert", re.IGNORECASE)
TO_A_DOSE = re.compile(r"(?: it)? to (?=[\d.]+ ?(?:mg|mcg|g|units?|meq|ml)\b)", re.IGNORECASE)
WAIT = re.compile(r"wait (\w+ \w+)", re.IGNORECASE)


def _turns(tail: str) -> Iterator[int]:
    """Where a comma or an "and" leads on to something that is not directions."""
    tokens = tokenize(tail)
    for at, token in enumerate(tokens):
        if not CHUNK.fullmatch(tail, token.start, token.end) or CUES.for_all.match(tail, token.start):
            continue
        ahead = [later.kind for later in tokens[at + 1 : at + 6] if later.kind != "and"]
        if len(ahead) <= 2 and CUES.in_a_reason.search(tail[: token.start][-60:]):
            continue
        if ahead[:1] in (["word"], ["per"], ["sugar"]) or (ahead[1:2] == ["word"] and ahead[0] in LEAD_TO_A_WORD):
            yield token.start


def _directions_end(tail: str, listed: bool) -> int:
    """Where the words after a name stop being about it."""
    end = clause.start() if (clause := CUES.new_clause.search(tail)) else len(tail)
    if not listed and CHUNK.search(tail, 0, min(end, LOOK_AHEAD)):
        end = next(_turns(tail[: min(end, LOOK_AHEAD)]), end)
    if not listed and (story := CUES.story_goes_on.match(tail, 0, min(end, LOOK_AHEAD))):
        end = story.end()
    loose = CUES.loose_end.search(tail, max(0, end - 40), end)
    return loose.start() if loose else end


def _overrules(later: Verdict, verdict: Verdict, setting: Setting) -> bool:
    if later.cue == "dropped" or not later.verb:
        return bool(later.cue) or not setting.listed
    is_a_ban = verdict.verb in ("stop", "paused") and verdict.cue in ("stop", "hold", "no")
    if (is_a_ban and later.verb not in ("stop", "paused")) or (verdict.verb == "stop" and later.cue == "given"):
        return False  # "stop the Keflex prescribed by urgent care"
    if verdict.cue == "stopped" and later.cue == "hold":
        return False  # "stopped montelukast - do not restart"
    return not (verdict.cue and (later.verb == "given" or (verdict.force == "order" and later.force == "event")))


def _was_only_held(tail: str, after: Said) -> bool:
    """ "Lisinopril 10 mg daily (was held for AKI)" is on the list to be taken."""
    return after.verdict.cue == "held" and bool(CUES.held_here.search(tail)) and not CUES.still_held.search(tail)


def sent_home_on_it(text: str, is_the_only_one: bool) -> re.Match[str] | None:
    """ "Goes home on the same", or "on 300 mg at night" where only one medicine can be meant."""
    sent = CUES.home_with_it.search(text)
    if not sent or (sent["dose"] is not None and not is_the_only_one):
        return None
    lead = text[max(0, sent.start() - 40) : sent.start()]
    return None if CUES.negated.search(lead) or CUES.hedged.search(lead) else sent


class Tail:
    """The words from a name to the next. `words` are its directions, and `end` is where they stop."""

    def __init__(self, text: str, place: Place, following: Place | None, setting: Setting) -> None:
        self.sentence, self.place, self.following, self.setting = text, place, following, setting
        self.text = text[place.name.end : following.begin if following else len(text)]
        self.verdict, self.listed = place.verdict, bool(setting.listed)
        self.after: Said | None = None
        is_plain = not following and bool(CUES.only_directions.match(self.text) or not self.text.strip(" ."))
        start = lead.end() - 1 if not is_plain and (lead := CUES.dose_is.match(self.text)) else 0
        self.end = len(self.text.rstrip()) if is_plain else start + _directions_end(self.text[start:], self.listed)
        self.words = self.text[start : self.end]
        if start and self.verdict.cue == "except":  # "except the Lasix, which will now be 20 mg"
            self.verdict = Verdict("changed", self.verdict.force, "change")
        if not is_plain:
            self._read_later_verb()
        if not self._read_with_its_verb() and not is_plain:
            self._read_remark()
        self._read_pause()
        if "," in self.text and (slip := CUES.slip.search(self.words)):
            self.verdict = Verdict(cue="hedged") if slip["name"] else self.verdict
            self.words = self.words[: slip.start()] + self.words[slip.end() :]

    def _read_later_verb(self) -> None:
        text, tail, name, following = self.sentence, self.text, self.place.name, self.following
        lead = "" if self.verdict.cue else text[max(0, self.place.begin - 60) : self.place.begin]
        reach = text[name.end : following.lead_in if following else len(text)]
        self.after = after = verb_after(reach, bool(following), lead, self.setting)
        if after and CUES.none_of.search(text, max(0, name.start - 20), name.start):
            is_a_ban = (after.verdict.force, after.verdict.cue) == ("order", "kept")  # "no aspirin is to be taken"
            self.verdict = self.verdict if is_a_ban else Verdict(cue="hedged")
            if after.verdict.verb == "resume":  # "neither A nor B is to be resumed"
                self.verdict, self.after = Verdict("stop", after.verdict.force, after.verdict.cue), after
        elif after and self.verdict.verb in ("take", "continue") and _was_only_held(tail, after):
            self.after = None
        elif after and (after.verdict.verb or not self.listed):
            is_in_a_row = self.place.begin == self.place.lead_in or text.endswith(", ", 0, self.place.lead_in)
            if is_in_a_row and self.verdict.force != "event" and CUES.is_off.match(tail):
                self.verdict = replace(after.verdict, force="order")  # "home on A, B discontinued"
            elif _overrules(after.verdict, self.verdict, self.setting):
                self.verdict = after.verdict
            self.end = min(len(tail), after.end + _directions_end(tail[after.end :], self.listed))
            old, new = tail[: _directions_end(tail[: after.start], True)], tail[after.end : self.end]
            to = TO_A_DOSE.match(new) if after.verdict.verb == "changed" and DIGIT.search(old) else None
            self.words = f"{old} changed to {new[to.end() :]}" if to else f"{old} {new}"

    def _read_with_its_verb(self) -> bool:
        """Verbs whose meaning depends on what follows them."""
        text, verdict, name, begin = self.sentence, self.verdict, self.place.name, self.place.begin
        if verdict.cue == "replaced" and SWITCH.match(text, begin):
            if not self.following or self.following.name.key == name.key:  # only from one dose to another
                is_from = "from" in text[begin : name.start]
                self.verdict = Verdict() if is_from else Verdict("changed", verdict.force, "change")
        elif verdict.cue == "in_case" and (case := CUES.in_case.fullmatch(text[:begin])):
            self.words = f"{self.words.rstrip(' .')} {case['case']}"
        elif verdict.verb == "changed" and self.words.startswith(" by "):
            self.words = f"{text[begin : name.start].partition(' ')[0].lower()} the dose{self.words}".strip()
        elif verdict.cue == "change" and text[begin : begin + 5].lower() == "chang" and " to " not in self.text:
            is_renewed = "patch" in self.text or "patch" in name.text  # "change the patch weekly"
            self.verdict = Verdict("take", verdict.force, "take") if is_renewed else verdict
        elif verdict.cue == "hold" and (wait := WAIT.match(text, begin)):
            self.text = f" for {wait[1]}{self.text}"
        elif verdict.cue == "never_stop":
            self.words += " . do not stop"
        else:
            return False
        return True

    def _read_remark(self) -> None:
        tail, verdict = self.text[:LOOK_AHEAD], self.verdict
        is_open = verdict.verb in ("take", "") and verdict.cue != "hedged"
        if self.listed and verdict.verb != "stop" and CUES.not_for_home.search(tail):
            self.verdict = Verdict("given", "event", "treated")
        elif self.listed and verdict.verb == "take" and (standing := CUES.standing.search(tail)):
            self.verdict = Verdict("new" if standing["new"] else "continue", "order")
            self.words = self.text[: standing.start()] + self.text[standing.end() :]
        elif is_open and (over := CUES.is_over.match(tail)):
            force: Force = "order" if verdict.force == "order" or over["now"] else "event"
            self.verdict = Verdict("paused", force, "held") if over["held"] else Verdict("stop", force, "stopped")
            self.after = Said(self.verdict, over.start("verb"), over.end())
        elif verdict.verb not in ("stop", "paused") and CUES.turned_down.match(tail):
            self.verdict = Verdict(cue="hedged")
        elif verdict.verb == "take" and verdict.cue != "home_with" and CUES.given_here.match(tail):
            self.verdict = Verdict("given", "event", "treated")
        elif not self.listed and (sent := sent_home_on_it(tail, self.place.alone)):
            self.verdict, self.end = Verdict("take", "order", "home_with"), len(self.text)
            self.words = ("" if sent["dose"] is not None else self.words) + self.text[sent.end() :]

    def _read_pause(self) -> None:
        """A stop or a pause keeps all its words, as they say why and for how long."""
        verb = self.verdict.verb
        if verb not in ("stop", "paused") and not (verb == "resume" and CUES.restart.search(self.text)):
            return
        topic = CUES.next_topic.search(self.text, 0, LOOK_AHEAD)
        self.words = self.text[: topic.start()] if topic else self.text
        if verb != "stop":
            self.end = len(self.words.rstrip())
        elif not self.listed and not CUES.stop_while_on.match(self.sentence[self.place.begin :]):
            # What follows a stop may be an instruction of its own.
            self.end = self.after.end if self.after else 0
