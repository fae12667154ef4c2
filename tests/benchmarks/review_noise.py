"""How often the review finds fault with each level's cards. Any fault with Expert's is the search's own noise.

python -m tests.benchmarks.review_noise [DEALS]
"""

import sys
from collections import Counter

from tressette_desktop.bots.analysis import analyse
from tressette_desktop.bots.grading import Grade, judge
from tressette_desktop.bots.levels import choose_action
from tressette_desktop.controller.seating import new_match
from tressette_desktop.rules.catalogue import rules_of
from tressette_desktop.rules.games import GAMES
from tressette_desktop.storage.preferences import Preferences

LEVELS = ("expert", "beginner")


def main(deals):
    for variant in GAMES:
        choices, faults = 0, Counter()
        for number in range(deals):
            deal = new_match(rules_of(variant), Preferences(), number=number).deal
            while not deal.is_over:
                view = deal.view(deal.turn)
                if view.seat == 0 and len(view.legal_cards()) > 1:
                    choices += 1
                    analysis = analyse(view, seed=2 * choices)
                    for level in LEVELS:
                        card = choose_action(view, level, seed=2 * choices + 1).action.card
                        faults[level] += judge(view, card, analysis).grade >= Grade.INACCURACY
                deal.apply(choose_action(view, "strong", number).action)
        print(f"{variant}: of {choices} choices, faulted", ", ".join(f"{level} {faults[level]}" for level in LEVELS))


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 30)
