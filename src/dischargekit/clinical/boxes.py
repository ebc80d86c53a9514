"""An order form lists every option. Only those that are ticked are orders."""

import re

TICKED = r"(?:\[ ?[xX✓✔√] ?\]|\([xX✓✔√]\)|[☒☑✅⊠]|(?<!\S)_[xX]_(?!\S))"
EMPTY = r"(?:\[[ _]{0,3}\]|\([ _]{1,3}\)|[☐□❑])"
TICK = re.compile(rf"(?m)(^[ \t]*)?{TICKED}")
# An option runs to the next box, or to a label further along its line. It takes the lines that are indented under it.
OPTION = re.compile(
    rf"(?m)^([ \t]*){EMPTY}(?:(?!{TICKED}|{EMPTY}).)*$(?:\n\1[ \t]+(?!.*(?:{TICKED}|{EMPTY}))\S.*)+"
    rf"|{EMPTY}(?:(?!{TICKED}|{EMPTY}|  [A-Z][\w/ ]{{2,20}}:).)*"
)


def has_a_tick(text: str) -> bool:
    return bool(re.search(TICKED, text))


def _as_a_bullet(tick: re.Match[str]) -> str:
    follows_an_option = tick[1] is None and re.search(
        rf"{TICKED}.*$", tick.string[max(tick.start() - 200, 0) : tick.start()]
    )
    return (f"{tick[1]}-" if tick[1] is not None else ";" if follows_an_option else "").ljust(len(tick[0]))


def only_ticked(text: str) -> str:
    """The same length as `text`, so that every offset holds, with spaces for the boxes and the options left empty."""
    return TICK.sub(_as_a_bullet, OPTION.sub(lambda option: re.sub(r".", " ", option[0]), text))
