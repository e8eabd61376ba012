"""Pieces of log lines and labels."""

from game.games.cloudspire.rules.cards import UPGRADE_NAMES, Content


def item_name(content: Content, item: str | int) -> str:
    """A chip by its id, or an earthscape by its number."""
    return "an earthscape" if isinstance(item, int) else content.card(item).name


def paying(price: int) -> str:
    return f" for {price} Source" if price else ""


def upgrades_named(letters: str) -> str:
    """One or more upgrades of one kind."""
    kind = UPGRADE_NAMES[letters[0]]
    if len(letters) > 1:
        return f"{len(letters)} {kind} upgrades"
    return f"{'an' if kind == 'attack' else 'a'} {kind} upgrade"
