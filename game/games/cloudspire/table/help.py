"""What a newcomer needs beside the prompt: why a step matters, and what its buttons lead to."""

from game.games.cloudspire.rules import previews
from game.games.cloudspire.rules.moves import PASS
from game.games.cloudspire.rules.wording import spoils_of
from game.games.cloudspire.table.model import CloudspireModel
from game.ui.table.target_names import MENU
from game.ui.targets import Tip

GOAL = (
    "Fell the last rival gate to win at once. After the last wave the most power wins: gate health "
    "plus advancements. Power is the large number on each seat."
)
_START = "A limited build is one spire built or upgraded in mid-battle, at the usual price."
_EARTHSCAPE = "It lies flat, on land or in the sky, and paths must still join all gates."
_SITE = "A spire stands on an empty well, on the outlined isles or in your fortress."
_ROAD = " Red dots are a rival's shortest road to you."
_SPIRE_UPGRADES = "Upgrades are a spire's only health. A hit removes the bottom one."
#: By the kind of decision.
_STEPS = {
    "build": "Spires shoot at rival units that pass. Advancements last, and score 1 power each.",
    "site": _SITE + _ROAD,
    "order": _SPIRE_UPGRADES,
    "upgrade": _SPIRE_UPGRADES,
    "earthscape_hex": _EARTHSCAPE,
    "earthscape_turn": _EARTHSCAPE,
    "mark": "That gate is your mark for this wave. Point at one to see the road there.",
    "equip": "Click a card at the foot of the table. The hero gains its talents for good.",
    "start": _START,
    "start_with_relic": _START,
    "movement": "Heroes move before or after all your minions. The foremost minion goes first.",
    "route": "A minion swaps places with a hero in its way. Point at a way to see it.",
    "explore": "You look for free, and choose whether to reveal it. A few monsters wake at once.",
    "reveal": "Once it is face up, its talents act.",
    "offer": "To use an ability, click its card at the foot of the table.",
    "quick": "It may attack now, before the spires fire, or wait for your Attack step.",
    "attack": "Minions must attack if they can; others may decline. A survivor strikes back.",
    "target": "The number over a target is what it loses. Point at it to see what hits back.",
    "fire": "Each of your spires fires once in each rival's turn. Nobody strikes back.",
    "guard": "The top unit of your stack can take the damage instead, without its talents.",
    "level_up": "It is free. A hero with no room for an upgrade can be promoted instead.",
    "elfin": "It rides along and may attack. Fly it off later, to explode or to heal a friend.",
    "swap": "Click the purchase that you want. Its buyer gets yours.",
    "keep_relic": "An ongoing relic acts from now on. Any other stays secret until you play it.",
}
_WALKS = {
    "minion": "A minion must get nearer to the gate that it marches on, and walk as far as it can.",
    "hero": "A hero goes where you like. On your own gate it leaves the map and heals.",
    "elfinkaze": "After its flight it may be spent. Off a roost, it has one turn to find another.",
}
_GLIDE = "It may walk out of the gate, or glide to a lit hex beside one of your spires."
_WILD_MINION = "Revealed, it can be attacked. Defeat it for {}, and to free its well."
_DANGER = " A red sign means spire fire."
#: What `pass` leads to, by the kind of decision.
_PASSES = {
    "market": "Buy nothing, and keep your Source for building.",
    "build": "A pass is final for this Build phase. You keep your Source.",
    "select": "Go on with these units. Unspent command points are lost.",
    "start": "Go on to your movement.",
    "start_with_relic": "Go on to your movement.",
    "movement": "Heroes that have not moved stay where they are. Then your rivals' spires fire.",
    "explore": "Go on to your attacks.",
    "reveal": "It still blocks its hex, and cannot be attacked. Anyone may explore it later.",
    "attack": "Heroes and elfinkaze that have not attacked hold back.",
    "level_up": "The hero stays as it is.",
}
_BUTTONS = {
    "reveal": "Turn it face up for all to see. A landmark minion can then be attacked.",
    "keep": _STEPS["keep_relic"],
}


def advice(table: CloudspireModel) -> str:
    if not table.my_turn:
        return ""
    kind, subject = table.intent
    if kind == "walk" and subject:
        walker = previews.walker_at(table.asking, subject)
        risky = any(walk.under_fire for walk in table.walks(subject).values())
        sort = "" if walker is None else "elfinkaze" if walker.card.roams else walker.card.type
        if any(walk.glide for walk in table.walks(subject).values()):
            return _GLIDE + _DANGER * risky
        return _WALKS.get(sort, "") + _DANGER * risky
    if table.step_kind == "reveal":
        landmark = table.known.chips[table.known.stack[-1].args[0]].card
        if landmark.is_unit:
            return _WILD_MINION.format(spoils_of(landmark) or "no reward")
    if kind == "site" and table.choices(MENU):
        return _SPIRE_UPGRADES
    return _STEPS.get(kind) or _STEPS.get(table.step_kind, "")


def button_tip(table: CloudspireModel, name: str) -> Tip | None:
    moves = table.moves_at(name)
    if not moves:
        return None
    step = table.asking.stack[-1].kind
    text = _PASSES.get(step) if moves[-1] == PASS else _BUTTONS.get(moves[-1].kind)
    return Tip(table.label(name), [text]) if text else None
