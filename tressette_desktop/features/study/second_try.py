"""At a mistake, the review lets the player try again before it gives the answer."""

from dataclasses import replace

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.verdict import Taken, Verdict
from tressette_desktop.controller.offer import Offer
from tressette_desktop.rules.actions import Action, Move
from tressette_desktop.rules.deal import Deal
from tressette_desktop.ui.stage.coach.voice import Voice
from tressette_desktop.ui.texts.cards import capitalised


class SecondTry:
    def __init__(self, fault: Verdict) -> None:
        self._fault = fault
        self.is_open = True
        self._last: Verdict | None = None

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
        last = self._last
        if not self.is_open:
            if not last or last.is_fault:
                is_pictured = (
                    self._fault.comparison and voice.card_in(self._fault.played) and voice.card_in(self._fault.best)
                )
                return "" if is_pictured else tr("You chose {words}.", words=voice.choice(self._fault.played))
            return "✓ " + tr("Right! {choice} is sound.", choice=capitalised(voice.choice(last.played)))
        if self._fault.is_signal_only:
            task = tr("The card was sound, but not what you said with it. Lead it again, with the right word or none.")
            return f"{tr('Not yet.')} {task}" if last else task
        if last:
            return tr("Not {choice} either. Try another.", choice=voice.choice(last.played))
        return tr(
            "You chose {choice}. Can you find something better? Try it on the table.",
            choice=voice.choice(self._fault.played),
        )
