"""A lesson in strategy is an idea, a worked example and some exercises. These become scenes like any other's."""

from dataclasses import KW_ONLY, dataclass, replace

from tressette_desktop.base.wording import tr
from tressette_desktop.coach.techniques.keys import Technique
from tressette_desktop.rules.actions import Move
from tressette_desktop.rules.cards import Card
from tressette_desktop.rules.house_rules import Rules
from tressette_desktop.rules.tricks import Play, winning_play
from tressette_desktop.ui.games.figure import Figure
from tressette_desktop.ui.games.lesson_script import Cue, Lesson, Page, Scene, Task
from tressette_desktop.ui.texts.cards import the_card

YOU, RIGHT, OPPOSITE, LEFT = range(4)
_SIGNALLING = (Technique.KNOCK, Technique.FALSE_SIGNAL)


@dataclass(frozen=True, slots=True)
class Problem:
    """A problem is one decision of the learner's in a whole deal. A test has the coach's search confirm its answer."""

    technique: Technique
    leader: int
    """This seat leads to the first trick."""
    deal: str
    """All forty cards are listed as they are played. A "?" marks the learner's card that is the answer."""
    question: str
    explanation: str
    nudge: str = ""
    """This is told after a wrong card, and does not give the answer away. A worked example has none."""
    _: KW_ONLY
    also: str = ""
    """These cards are as good as the marked one."""
    rival: str = ""
    """If this card is given, the learner chooses only between it and the answer."""
    before: int = 0
    """So many earlier tricks are played out on the table, for the learner to count."""
    after: int = 0
    """So many later tricks are played out before the explanation."""
    totals: tuple[int, ...] = ()

    @property
    def codes(self) -> list[str]:
        return self.deal.replace("/", " ").split()

    @property
    def place(self) -> int:
        """Return how many cards are played before the answer."""
        return next(place for place, code in enumerate(self.codes) if code.endswith("?"))

    @property
    def answer(self) -> Move:
        return Move.parse(self.codes[self.place].removesuffix("?"))


@dataclass(frozen=True, slots=True)
class StrategyLesson(Lesson):
    problems: tuple[Problem, ...]
    """Each scene has one problem. The first is the worked example."""

    @staticmethod
    def on(rules: Rules, idea: str, figure: Figure | None, example: Problem, *exercises: Problem) -> "StrategyLesson":
        opening = Page(Cue.START, 0, idea, figure=figure, caption=tr("The idea"))
        worked = _scene(rules, example, tr("An example"), None)
        scenes = (
            _scene(rules, each, tr("Exercise {number} of {count}", number=number, count=len(exercises)), _task(each))
            for number, each in enumerate(exercises, 1)
        )
        return StrategyLesson((replace(worked, pages=(opening, *worked.pages)), *scenes), (example, *exercises))


def _task(problem: Problem) -> Task:
    answer, is_signalling = problem.answer, problem.technique in _SIGNALLING
    accepted = f"{answer.code if is_signalling else answer.card.code} {problem.also}"
    question, why_not, why_not_these = tr("Which card?"), problem.nudge, {}
    if problem.rival:
        first, second = map(the_card, sorted((answer.card, Card.parse(problem.rival)), reverse=True))
        question = tr("Which is better, {first} or {second}?", first=first, second=second)
        why_not, why_not_these = tr("Choose one of those two."), {problem.rival: problem.nudge}
    if is_signalling:
        question = f"{question} {tr('Say the right word with it.')}"
    return Task(question, accepted, why_not, why_not_these, offers_signals=is_signalling)


def _scene(rules: Rules, problem: Problem, caption: str, task: Task | None) -> Scene:
    trick = problem.place // rules.players + 1
    asking = Page(
        Cue.TURN,
        trick,
        problem.question,
        task,
        marked="" if task else problem.answer.card.code,
        caption=caption,
        has_counter=trick > 1,
        asks_to_count=bool(task and problem.before),
    )
    outcome = f"✓ {tr('Right!')}" if task else caption
    closing = Page(Cue.TRICK, trick + problem.after, problem.explanation, caption=outcome)
    watching = [Page(Cue.START, 0, tr("Watch the play, and note the cards as they fall."), caption=caption)]
    return Scene(
        rules=rules,
        dealer=(problem.leader - 1) % rules.players,
        hands=_hands(problem, rules.players),
        pages=(*(watching if task and problem.before else ()), asking, closing),
        tricks_played=trick - 1 - problem.before,
        totals=problem.totals,
    )


def _hands(problem: Problem, players: int) -> tuple[str, ...]:
    """Share the cards out by following the lead from trick to trick."""
    moves, leader = [Move.parse(code.removesuffix("?")) for code in problem.codes], problem.leader
    hands: list[list[str]] = [[] for _ in range(players)]
    for first in range(0, len(moves), players):
        cards = enumerate(moves[first : first + players], leader)
        trick = tuple(Play(turn % players, move.card, move.signal) for turn, move in cards)
        for play in trick:
            hands[play.seat].append(play.move.code)
        leader = winning_play(trick).seat
    return tuple(map(" ".join, hands))
