"""An option is a house rule as a record or a player states it. Several games share those below."""

from dataclasses import KW_ONLY, dataclass

from tressette_desktop.base.refusals import UnreadableError, quoted
from tressette_desktop.base.wording import tr

RuleValue = bool | int | str
MAX_TARGET = 999
MAX_DEALS = 99


@dataclass(frozen=True, slots=True)
class Option:
    key: str
    default: RuleValue
    choices: tuple[RuleValue, ...] = (True, False)
    _: KW_ONLY
    span: range | None = None
    """Any number in the span is accepted, and the choices are only those that the window lists."""
    is_always_stated: bool = False
    """If true, the record's format states the option even at its default."""

    def checked(self, value: object) -> RuleValue:
        if self.span:
            if type(value) is int and value in self.span:
                return value
            raise UnreadableError(
                tr(
                    "{key} must be a whole number from {least} to {most}, not {value}",
                    key=self.key,
                    least=self.span[0],
                    most=self.span[-1],
                    value=quoted(value),
                )
            )
        for choice in self.choices:
            if type(value) is type(choice) and value == choice:  # In Python, True == 1.
                return choice
        raise UnreadableError(
            tr(
                "{key} must be one of {choices}, not {value}",
                key=self.key,
                choices=", ".join(map(quoted, self.choices)),
                value=quoted(value),
            )
        )


TARGET = Option("target", 21, (11, 21, 31, 41, 51), span=range(1, MAX_TARGET + 1), is_always_stated=True)
DEALS = Option("deals", 0, (0, 1, 4, 8), span=range(MAX_DEALS + 1))
DIRECTION = Option("direction", "anticlockwise", ("anticlockwise", "clockwise"))
ACCUSI = Option("accusi", True, is_always_stated=True)
SIGNALS = Option("signals", True, is_always_stated=True)
GOING_OUT = Option("going_out", False, is_always_stated=True)
