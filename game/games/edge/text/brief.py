"""Effects in few words, to be printed on cards and locations."""

from collections.abc import Sequence
from functools import lru_cache

from game.engine.wording import capitalised
from game.games.edge.rules.amounts import Amount
from game.games.edge.rules.components import Power, Verb
from game.games.edge.rules.effects_text import Steps

_TEXTS = {
    **dict.fromkeys(("coin", "inf", "gw", "rep", "str"), "+{n}"),
    "send": "send {n}",
    "back": "return {n}",
    "need": "have {n} {here}",
    "post": "send {n} anywhere",
    "recall": "recall up to {n}",
    "draw": "draft {n}",
    "heal": "Defense up {n}",
    "hunt": "hunt",
    "cubes": "pull {n}",
    "purge": "remove up to {n}",
    "shift": "move up to {n}",
    "hand": "+{n}",
    "waive": "waive {n}",
    "quiet": "set aside {n}",
}
_BAREST = {
    "purge": "remove {n}",
    "shift": "move {n}",
    "claim_hand": "claim {n} in hand",
    "claim_street": "claim {n} in the Street",
    "claim_tower": "claim {n} in the tower",
    "claim_discard": "claim {n} discarded",
}
#: For a place too narrow for the whole name.
SHORT_NAMES = {
    "Tower Lookout": "Lookout",
    "Commander of the Citywatch": "Commander",
    "University Professor": "Professor",
    "War Council Member": "War Council",
    "Millhollow Landowner": "Landowner",
    "Border Captain": "Captain",
    "City Councillor": "Councillor",
    "Academy Trustee": "Trustee",
    "Grand Librarian": "Librarian",
    "Old Mentor": "Mentor",
    "Sellsword Captain": "Sellsword",
    "Bounty Clerk": "Clerk",
    "Gate Sergeant": "Sergeant",
    "Muster Master": "Muster",
    "Militia Reeve": "Reeve",
    "Mine Foreman": "Foreman",
    "Tax Assessor": "Assessor",
    "Deephollow Border Town": "Deephollow",
    "Millhollow Farm Town": "Millhollow",
    "Guildmark University": "University",
    "Artificers' Workshop": "Workshop",
}
#: Their unit goes without saying.
_OF_AGENTS = frozenset({"send", "back", "need", "train", "post", "recall"})


@lru_cache(maxsize=512)
def _wordings(options: tuple[Steps, ...], here: str) -> tuple[str, ...]:
    return tuple(capitalised(_text(options, here, bare)) for bare in (False, True))


def wordings_of(power: Power, here: str) -> tuple[str, ...]:
    """A short one, and a shorter. `here` is the word for the power's own location."""
    return _wordings(tuple(recipe.steps for recipe in power.recipes), here)


def _text(options: Sequence[Steps], here: str, bare: bool) -> str:
    if _differ_only_in_numbers(options):
        joint = "/" if len(options[0]) > 1 else " or "
        return ", ".join(
            _say(steps[0][0], joint.join(str(n) for _, n in steps), here, bare)
            for steps in zip(*options, strict=True)
        )
    texts = [", ".join(_step(*step, here, bare) for step in steps) for steps in options]
    if len(texts) == 3 and texts[2] == f"{texts[0]}, {texts[1]}":
        texts[2] = "both"
    if len(texts) > 1:
        texts[-2:] = _merged(*texts[-2:])
    simple = all(len(steps) == 1 for steps in options)
    return (" or " if simple else "; or ").join(texts)


def _merged(one: str, other: str) -> list[str]:
    """Two options that differ in one word are told as one."""
    ours, theirs = one.split(), other.split()
    differ = [n for n, pair in enumerate(zip(ours, theirs, strict=False)) if pair[0] != pair[1]]
    if len(ours) != len(theirs) or len(differ) != 1 or not ours[n := differ[0]].isalpha():
        return [one, other]
    ours[n] += f" or {theirs[n]}" if n else f"/{theirs[n]}"
    return [" ".join(ours)]


def _differ_only_in_numbers(options: Sequence[Steps]) -> bool:
    shapes = {tuple(verb for verb, _ in steps) for steps in options}
    plain = all(n.fixed is not None and verb.unit[0] for steps in options for verb, n in steps)
    return len(options) > 1 and len(shapes) == 1 and plain


def _step(verb: Verb, amount: Amount, here: str, bare: bool) -> str:
    if bare and verb.name in _OF_AGENTS and (amount.fixed or str(amount) == "X"):
        return _fill(verb, str(amount), here)
    if bare and verb.name in _BAREST and amount.fixed:
        return _BAREST[verb.name].format(n=amount.said(*verb.unit, here).replace("Neutral ", ""))
    if bare and amount.sign == "-" and amount.right == "here" and isinstance(amount.left, int):
        return _fill(verb, f"{amount.left} {verb.unit[1]} −1 per Agent", here)
    return _fill(verb, amount.said(*verb.unit, here), here)


def _say(verb: Verb, numbers: str, here: str, bare: bool) -> str:
    unit = "" if bare and verb.name in _OF_AGENTS else verb.unit[1]
    return _fill(verb, f"{numbers} {unit}", here)


def _fill(verb: Verb, amount: str, here: str) -> str:
    return _TEXTS.get(verb.name, verb.text).format(n=amount.strip(), here=here)
