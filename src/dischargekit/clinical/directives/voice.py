"""Turns "The patient is instructed to keep her wound dry" into "keep your wound dry"."""

import re
from functools import cache

from dischargekit.clinical.abbreviations import spell_numbers
from dischargekit.clinical.directives.clause import Voice
from dischargekit.clinical.directives.wordlists import is_any
from dischargekit.clinical.lexicon import DATA
from dischargekit.clinical.plain import plain_text
from dischargekit.datafiles import Rule, load_yaml

NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen twenty thirty"
NUMBERS = dict(zip(NUMBER_WORDS.split(), [*range(1, 16), 20, 30], strict=True))
NUMBER_WORD = re.compile(
    rf"(?i)(?<!Dr )(?<!Dr\. )\b(?:{'|'.join(NUMBERS)})\b(?![- ](?:side|of\b))(?!(?<=one)(?:[.,;]|$| (?:that|who|is|was)\b))"
)
VERB = (
    r"(?:follow|see|return|call|notify|contact|keep|maintain|continue|resume|avoid|use|wear|check|monitor|weigh|wrap"
    r"|apply|change|remove|elevate|walk|drink|eat|bring|mail|start|go|get|have a|obtain|no|do not|may|can"
    r"|wash|shower|clean|empty|record|stay|attend|leave|flush|quit|increase|advance|limit|perform)"
)
PATIENT = r"(?:the |this )?(?:patient|pt|child|baby|infant)|s?he|(?:Mr|Mrs|Ms)\.? [\w-]+"
CARER = r"they|you|(?:the |his |her )?(?:parents?|mother|mom|family)(?: and (?:his|her|the) \w+)?"
ADVERB = r"(?:(?:also|then|absolutely|further|otherwise|strongly|strictly|again|just|certainly|additionally|now) )*"
TOLD = r"(?:instructed|advised|asked|told|encouraged|counsell?ed|directed|urged|recommended|reminded|cautioned|warned|educated|safety[- ]netted)"
LEAD_IN = re.compile(
    r"(?i)^(?:(?:in addition|additionally|also|at this time|otherwise|in the meantime|meanwhile|however|finally|and"
    r"|but|so|certainly|(?:up)?on discharge|at (?:the time of )?discharge|after discharge|as follows|(?:for (?:the patient|you) )?include[sd]?"
    r"|please|(?:mom|mother|the parents|parents) (?:was|were) told(?: that)?(?! to| not)|as an outpatient|particularly|specifically|importantly|that(?= s?he| the patient| they)"
    r"|[\w -]{0,30}(?:instructions|precautions) (?:were|was|have been) \w+(?: (?:to|with) (?:the )?\w+)?,? (?:including|to include|which included?)"
    r"|(?:it was|we|I) (?:\w+ )?(?:stressed|emphasi[sz]ed|explained)(?: to (?:the )?\w+)? that)\b[,:]? *)+"
)
ORDER = re.compile(
    rf"(?i)^(?:(?:{PATIENT}|{CARER}|(?:the )?patient and (?:his|her|the) \w+) )?{ADVERB}(?:"
    rf"(?:(?:is|are|was|were|(?:has|have) been|will be) )?{ADVERB}(?:{TOLD}|given (?:\w+ )?instructions) {ADVERB}"
    r"(?P<not>not )?(?:to|on|that (?:s?he|they) (?:should|must|is to))"
    rf"|(?:is|are) {ADVERB}(?P<not_b>not )?(?:to|supposed to)|should(?! (?:s?he|they|you|there|the)\b)|must|(?:will )?needs? to|knows? (?P<not_d>not )?to|agrees? to|is agreeable to"
    rf"|will(?! (?:be|have|need|require|receive|get|undergo|remain|likely|probably)\b)|(?<=^)(?P<not_e>not )?to"
    r"|(?:(?:is|was|will be) (?:being )?)?discharged(?: as well)?(?: to)?(?: home)?(?: in \w+ condition)?,? "
    r"(?:to(?= follow| see| continue)|with instructions (?:to|for)|on(?= an? [\w ,-]+ diet))"
    rf"|it (?:is|was) {ADVERB}(?:strongly )?(?:recommended|advised) that (?:{PATIENT}|they)(?: should)?"
    r"|(?:we|I) (?:have )?(?:would like|want|asked|advised|told|instructed|recommend(?:ed)?(?: that)?) "
    r"(?:him|her|the patient|s?he)(?: to)?"
    rf") {ADVERB}(?P<not_c>(?:does )?not (?:to )?)?"
)
SUBJECT = re.compile(
    r"(?i)(?<!-)\b(?:(?:the|this) (?:patient|pt)|patient|(?-i:[Pp]t)|s?he|^(?:Mr|Mrs|Ms)\.? [\w-]+)\b(?!'s)(?: (\w+))?"
)
POSSESSIVE = re.compile(
    r"(?i)\b(?:(?:the )?patient's|his|her(?= (?!(?:to|a|an|the|in|on|with|for|back|at|if|that|again|there|here|closely|today|and|or|how|about|taking|driving|using)\b)\w))(?!\w)"
)
OBJECT = re.compile(r"(?i)\b(?:him|her)\b")
AFTER_YOU = {"is": "are", "was": "were", "has": "have", "does": "do"}
LATER_VERB = re.compile(
    r"(,| and| or| but| ever) (has|feels|loses|develops|experiences|notices|needs|runs|sees|(?<!, )is(?= only| not| still| to ))\b"
)
NOT_VERBS = {"as", "this", "his", "status", "always", "unless", "its"}


class Spelling(Rule):
    pattern: str
    write: str
    example: tuple[str, str]


@cache
def spellings() -> list[tuple[re.Pattern[str], Spelling]]:
    rules = load_yaml(DATA / "directives" / "spellings.yaml", list[Spelling])
    return [(re.compile(rule.pattern, re.IGNORECASE), rule) for rule in rules]


def respell(text: str) -> str:
    text = " ".join(text.split())
    for pattern, rule in spellings():
        text = pattern.sub(rule.write, text)
    return spell_numbers(NUMBER_WORD.sub(lambda word: str(NUMBERS[word[0].lower()]), text)).rstrip(" .")


def as_an_order(text: str) -> tuple[str, bool]:
    """The clause without whoever it was addressed to, and whether it was addressed to anyone."""
    text = LEAD_IN.sub("", text.strip())
    if not (order := ORDER.match(text)):
        return text, False
    is_negated = any(order.groups())
    return f"{'do not ' if is_negated else ''}{text[order.end() :]}", True


def is_narrative(text: str) -> bool:
    order, is_addressed = as_an_order(text)
    return not is_addressed and is_any(order, "narrative") and not is_any(order, "arranged")


def _you(subject: re.Match[str]) -> str:
    verb = subject[1] or ""
    if verb in AFTER_YOU:
        verb = AFTER_YOU[verb]
    elif verb.endswith("s") and not verb.endswith("ss") and verb not in NOT_VERBS:
        verb = re.sub(r"ies$", "y", verb) if verb.endswith("ies") else re.sub(r"(?<=ss|ch|sh|go)es$|s$", "", verb)
    return f"you {verb}".strip()


def to_the_patient(text: str) -> str:
    """Third person to second, for matching and for an adult; a child's lines are reworded by `carried_over`."""
    text = OBJECT.sub("you", POSSESSIVE.sub("your", SUBJECT.sub(_you, text)))
    if "you " in text:  # the later verbs of the same subject
        text = LATER_VERB.sub(lambda verb: f"{verb[1]} {AFTER_YOU.get(verb[2]) or verb[2].removesuffix('s')}", text)
    return re.sub(r"(?i)\b(?:him|her)self\b", "yourself", text)


def carried_over(text: str, voice: Voice) -> str:
    """The clinician's words, addressed to the reader and with shorthand spelled out."""
    if voice.child:
        text = re.sub(
            r"(?i)\b(?:the |this )?(?:patient|child|baby|infant)\b(?<!your child)(?<!your baby)(?! (?:food|formula|cereal|shampoo|car))",
            "your child",
            text,
        )
    else:
        text = to_the_patient(text)
    text = re.sub(r"\b(?:me|myself)\b", "your doctor", re.sub(r"\bmy\b", "the", text))
    text = re.sub(r"\b(?:Dr\.|(?:on|at|with)) ___", lambda gap: "your doctor" if "Dr" in gap[0] else "", text)
    text = re.sub(r"\bI will\b", "your doctor will", text)
    text = re.sub(r"(?<=\w )a (?=[AEIOaeio](?!ne\b))", "an ", plain_text(text.replace("___", "")))
    return " ".join(text.split()).strip(" ,;:")
