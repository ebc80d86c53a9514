"""The rules of data/grammar.yaml that take free text ("as needed for ..."), or a single word."""

from dischargekit.clinical.medicines.directions import Directions, Step
from dischargekit.clinical.medicines.tokens import Token
from dischargekit.clinical.medicines.walk import BREAKS, Walk

# After "increase to 80 mg", these show that the change is not for now.
LATER = {"condition", "period", "slashed", "word", "relation", "weekday", "caution", "day", "month", "once", "needed"}


def read_needed(walk: Walk, tokens: list[Token]) -> bool:
    walk.change(as_needed=True, reason=walk.step.reason or walk.fields.pop("purpose", ""))
    if walk.kind(walk.at) == "open" and walk.kind(walk.at + 1) in ("word", "for"):
        walk.at += 1 + (walk.kind(walk.at + 1) == "for")
    if walk.kind(walk.at) in ("word", "sugar") or tokens[-1].kind == "for":
        reason = walk.free_text()
        if walk.step.reason and reason.lower() != walk.step.reason.lower():
            reason = f"{walk.step.reason} or {reason}"
        walk.change(reason=reason)
    return True


def read_purpose(walk: Walk, tokens: list[Token]) -> bool:
    start = walk.at
    if not (text := walk.free_text()):
        return False
    if "for" in (tokens[0].kind, walk.kind(start)) and walk.kind(start) in ("for", "needed"):
        return False
    if tokens[0].kind == "aim":
        text = f"{walk.written(tokens).lower()} {text}"
    elif any(token.kind == "period" for token in walk.tokens[start : walk.at]):  # for the next few weeks
        return not walk.step.condition and walk.change(condition=f"for {text}")
    elif walk.step.as_needed and not walk.step.reason:
        return walk.change(reason=text)
    return walk.set("purpose", text)


def read_changed(walk: Walk, tokens: list[Token]) -> bool:
    gives_dose = walk.kind(walk.at) in ("number", "slashed", "often") and walk.kind(walk.at + 1) != "word"
    if walk.step.dosed and gives_dose:
        if walk.step.duration or "last_date" in walk.fields or "until" in walk.fields:
            return _then(walk)  # 40 mg for 3 days, decrease to 20 mg
        is_for_later = any(token.kind in LATER for token in walk.tokens[walk.at :])
        if (tokens[0].value == "order" and is_for_later) or len(walk.steps) > 1 or walk.kind(walk.at) == "often":
            return False
        walk.fields["before"], walk.steps = Directions(tuple(walk.steps)), [Step()]
    elif walk.step.link == "then":
        return True
    elif walk.kind(walk.at) not in BREAKS | {"dash", "colon"} and not gives_dose:
        return False
    return walk.set("changed", True)


def _then(walk: Walk) -> bool:
    ahead = walk.at
    while walk.kind(ahead) in ("filler", "comma", "changed", "to", "colon"):
        ahead += 1
    if walk.written(walk.tokens[ahead : ahead + 1]).lower() == "stop" and walk.kind(ahead + 1) in BREAKS:
        walk.at = ahead + 1
        return walk.set("then_stop", True)
    if walk.kind(ahead) in ("word", "caution", "note"):
        return walk.add("unparsed", f"then {walk.free_text(whole_clause=True)}")
    if walk.step != Step(walk.step.link):
        if until := walk.fields.pop("until", ""):  # it ends this step, not the medicine
            walk.change(condition=f"{walk.step.condition} until {until}".strip())
        if last := walk.fields.pop("last_date", ""):
            walk.change(dates=(next(iter(walk.step.dates[:-1]), ""), last))
        walk.steps.append(Step("then"))
    return True


def read_routes(walk: Walk, tokens: list[Token]) -> bool:
    return walk.route(tokens[0].value) and (walk.route(tokens[-1].value) or walk.set("other_route", tokens[-1].value))


def read_word(walk: Walk, tokens: list[Token]) -> bool:
    kind, value = tokens[0].kind, tokens[0].value
    match kind:
        case "count" | "form":
            if value != "dose" and walk.fields.get("form") in (None, "liquid", "powder"):
                walk.fields["form"] = value
            return True
        case "route" | "count_or_route":
            return walk.route(value.split()[-1])
        case "release":
            is_initials = tokens[0].end - tokens[0].start == 2  # after the timing, "ER" and "Cr" are other things
            return not (is_initials and walk.step.timed) and walk.set("release", value)
        case "note":
            is_qualified = walk.kind(walk.at) == "word" or (value == "never_miss" and walk.kind(walk.at) not in BREAKS)
            return not is_qualified and walk.add("notes", value)
        case "scale":
            return walk.set("sliding_scale", True)
        case "stop":
            return walk.kind(walk.at) in BREAKS and walk.set("then_stop", True)
        case "then":
            return _then(walk)
        case "condition":
            if walk.step.condition or (walk.at > 1 and walk.kind(walk.at - 2) in ("end", "open", "and")):
                return walk.add("unparsed", f"{walk.written(tokens)} {walk.free_text(whole_clause=True)}")
            return walk.change(condition=f"{walk.written(tokens).lower()} {walk.free_text(whole_clause=True)}")
    walk.at += walk.kind(walk.at) == "colon"
    text = walk.free_text(whole_clause=True)
    return bool(text) and walk.set("until" if kind == "until" else "skip_if", text)
