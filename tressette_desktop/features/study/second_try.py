"""At a mistake, or in a friend's position, Study lets the player try a card before it gives the answer."""

from dataclasses import replace

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.verdict import Taken, Verdict
from tressette_desktop.controller.offer import Offer
from tressette_desktop.rules.actions import Action, Move
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.deal import Deal
from tressette_desktop.ui.stage.coach.explanation import choice_made, lead_text
from tressette_desktop.ui.stage.coach.marking import played_marks
from tressette_desktop.ui.stage.coach.voice import Voice
from tressette_desktop.ui.table.marks import CardMark
from tressette_desktop.ui.texts.cards import capitalised


class SecondTry:
    def __init__(self, fault: Verdict) -> None:
        self._fault, self.view = fault, fault.view
        self.is_open = True
        self._last: Verdict | None = None

    @property
    def answer(self) -> Verdict | None:
        """This verdict is shown in place of the usual one."""
        return None

    def prompt(self) -> str:
        return tr("Try again")

    def marks(self) -> dict[Card, CardMark]:
        fault = self._fault
        if fault.is_signal_only and isinstance(fault.played, Card):
            return {fault.played: CardMark.NOTED}
        return played_marks(fault)

    def offer(self, deal: Deal) -> Offer:
        """`deal` stands at the mistake. The signals are on offer only where they were the mistake."""
        offer = Offer.of(deal)
        return offer if self._fault.is_signal_only else replace(offer.cards_only(), says=offer.says)

    def to_judge(self, actions: tuple[Action, ...]) -> Taken:
        return actions[0].card if isinstance(actions[0], Move) and not self._fault.is_signal_only else actions

    def note(self, attempt: Verdict) -> None:
        """Any sound choice is right."""
        self._last, self.is_open = attempt, attempt.is_fault

    def text(self, voice: Voice) -> str:
        """Set the task, or say how the last attempt went."""
        fault, last = self._fault, self._last
        if not self.is_open:
            if last and not last.is_fault:
                return "✓ " + tr("Right! {choice} is sound.", choice=capitalised(choice_made(last, voice)))
            is_pictured = fault.comparison and voice.card_in(fault.played) and voice.card_in(fault.best)
            return "" if is_pictured and not (fault.handful or fault.signal) else _what_was_done(fault, voice)
        if fault.is_signal_only:
            task = tr("The card was sound, but not what you said with it. Lead it again, with the right word or none.")
            return f"{tr('Not yet.') if last else _what_was_done(fault, voice)} {task}"
        if last:
            return tr("Not {choice} either. Try another.", choice=choice_made(last, voice))
        return tr(
            "You chose {choice}. Can you find something better? Try it on the table.", choice=choice_made(fault, voice)
        )


class FirstTry(SecondTry):
    """The player has one try in a position where nothing has been played yet. It is made from the coach's advice."""

    @property
    def answer(self) -> Verdict | None:
        return self._last

    def prompt(self) -> str:
        return tr("What would you do?")

    def note(self, attempt: Verdict) -> None:
        self._last, self.is_open = attempt, False

    def text(self, voice: Voice) -> str:
        if self.is_open:
            return tr("Make your choice on the table, and the coach will say what it thinks.")
        if self._last and self._last.is_fault:
            return _what_was_done(self._last, voice)
        return super().text(voice) if self._last else ""


def _what_was_done(verdict: Verdict, voice: Voice) -> str:
    if verdict.signal and isinstance(verdict.played, Card):
        return lead_text(verdict.played, verdict.signal.said)
    return tr("You chose {words}.", words=choice_made(verdict, voice))
