"""The faults that the rules can find."""


class BrokenState(ValueError):
    """A position breaks an invariant of its game."""


class BadContent(ValueError):
    """A table, map or effect makes no sense. The message is fit to show to a player."""


def require(holds: object, invariant: str) -> None:
    """An assertion for `State.check` that survives `python -O`."""
    if not holds:
        raise BrokenState(invariant)
