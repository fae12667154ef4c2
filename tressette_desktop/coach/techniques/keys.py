"""Each technique has a key, which is stored and printed, and a title, which players read."""

from enum import StrEnum

from tressette_desktop.base.wording import tr


class Technique(StrEnum):
    """The history stores these values and `review --json` prints them, so they must not change."""

    # Partners talk to each other.
    KNOCK = "knock"
    FALSE_SIGNAL = "false-signal"
    ANSWER_BUSSO = "answer-busso"
    RETURN_SUIT = "return-suit"
    READ_DISCARD = "read-discard"
    SIGNAL_DISCARD = "signal-discard"

    # These choose a lead where points are wanted.
    OPEN_LONG = "open-long"
    LEAD_FROM_HONOURS = "lead-from-honours"
    CASH_MASTERS = "cash-masters"
    DROP_THE_ACE = "drop-the-ace"
    ESTABLISH = "establish"
    AVOID_THEIR_SUIT = "avoid-their-suit"
    LEAD_TO_PARTNER = "lead-to-partner"
    SAFE_LEAD = "safe-lead"

    # These choose a later card of the trick.
    SECOND_HAND_LOW = "second-hand-low"
    THIRD_HAND_HIGH = "third-hand-high"
    TAKE_TRICK = "take-trick"
    WIN_CHEAPLY = "win-cheaply"
    HOLD_UP = "hold-up"
    UNBLOCK = "unblock"
    LOAD_ACE = "load-ace"
    GIVE_NOTHING = "give-nothing"

    # These look after the cards that matter later.
    EXPOSED_ACE = "exposed-ace"
    BRING_ACE_HOME = "bring-ace-home"
    KEEP_CATCHER = "keep-catcher"
    GUARD_ACE = "guard-ace"
    GUARD_TWO = "guard-two"
    KEEP_STOPPER = "keep-stopper"
    KEEP_ENTRY = "keep-entry"
    KEEP_WINNER = "keep-winner"
    KEEP_ACCUSO = "keep-accuso"
    LAST_TRICK = "last-trick"
    PLAY_FOR_CONTRACT = "play-for-contract"
    WHOLE_POINT = "whole-point"
    MATCH_SCORE = "match-score"

    # These apply where points are shunned.
    DUCK = "duck"
    DUCK_HIGH = "duck-high"
    LEAD_LOW = "lead-low"
    SPEND_HIGH_EARLY = "spend-high-early"
    MAKE_VOID = "make-void"
    SHED_DANGER = "shed-danger"
    SHED_HIGH_BATON = "shed-high-baton"
    FLUSH_ACE = "flush-ace"
    GUARD_DANGER = "guard-danger"
    KEEP_EXIT = "keep-exit"
    STOP_SOLA = "stop-sola"
    GO_FOR_SOLA = "go-for-sola"
    PRESS_LEADER = "press-leader"

    # These are decisions before the play.
    JUDGE_HAND = "judge-hand"
    DECLARE = "declare"
    CALL_CARD = "call-card"
    EXCHANGE = "exchange"
    PICK_PACKETS = "pick-packets"


def technique_title(technique: Technique) -> str:
    return {
        Technique.KNOCK: tr("Knock in your strong suit"),
        Technique.FALSE_SIGNAL: tr("Signal truly"),
        Technique.ANSWER_BUSSO: tr("Answer the busso"),
        Technique.RETURN_SUIT: tr("Return partner’s suit"),
        Technique.READ_DISCARD: tr("Read the discards"),
        Technique.SIGNAL_DISCARD: tr("Speak with your discards"),
        Technique.OPEN_LONG: tr("Open your long suit"),
        Technique.LEAD_FROM_HONOURS: tr("Lead from honours"),
        Technique.CASH_MASTERS: tr("Run your good cards"),
        Technique.DROP_THE_ACE: tr("Drop the ace"),
        Technique.ESTABLISH: tr("Set up a suit"),
        Technique.AVOID_THEIR_SUIT: tr("Keep off their suit"),
        Technique.LEAD_TO_PARTNER: tr("Lead to partner"),
        Technique.SAFE_LEAD: tr("Give up the lead cheaply"),
        Technique.SECOND_HAND_LOW: tr("Second hand low"),
        Technique.THIRD_HAND_HIGH: tr("Third hand high"),
        Technique.TAKE_TRICK: tr("Take the trick"),
        Technique.WIN_CHEAPLY: tr("Win cheaply"),
        Technique.HOLD_UP: tr("Hold up"),
        Technique.UNBLOCK: tr("Unblock"),
        Technique.LOAD_ACE: tr("Load partner’s trick"),
        Technique.GIVE_NOTHING: tr("Give them nothing"),
        Technique.EXPOSED_ACE: tr("Do not expose an ace"),
        Technique.BRING_ACE_HOME: tr("Bring the ace home"),
        Technique.KEEP_CATCHER: tr("Wait for the ace"),
        Technique.GUARD_ACE: tr("Guard your ace"),
        Technique.GUARD_TWO: tr("Guard your 2"),
        Technique.KEEP_STOPPER: tr("Keep their suit stopped"),
        Technique.KEEP_ENTRY: tr("Keep an entry"),
        Technique.KEEP_WINNER: tr("Keep your winners"),
        Technique.KEEP_ACCUSO: tr("Mind the accusi"),
        Technique.LAST_TRICK: tr("Plan the last trick"),
        Technique.PLAY_FOR_CONTRACT: tr("Play for the contract"),
        Technique.WHOLE_POINT: tr("Complete a point"),
        Technique.MATCH_SCORE: tr("Play for the match"),
        Technique.DUCK: tr("Stay under"),
        Technique.DUCK_HIGH: tr("Duck high"),
        Technique.LEAD_LOW: tr("Lead a loser"),
        Technique.SPEND_HIGH_EARLY: tr("Spend high cards early"),
        Technique.MAKE_VOID: tr("Empty a suit"),
        Technique.SHED_DANGER: tr("Shed the danger"),
        Technique.SHED_HIGH_BATON: tr("Beware of high batons"),
        Technique.FLUSH_ACE: tr("Flush out the ace"),
        Technique.GUARD_DANGER: tr("Keep low cards as cover"),
        Technique.KEEP_EXIT: tr("Keep a way out"),
        Technique.STOP_SOLA: tr("Stop the sola"),
        Technique.GO_FOR_SOLA: tr("Go for the sola"),
        Technique.PRESS_LEADER: tr("Press the leader"),
        Technique.JUDGE_HAND: tr("Judge your hand"),
        Technique.DECLARE: tr("Declare your accusi"),
        Technique.CALL_CARD: tr("Call the right card"),
        Technique.EXCHANGE: tr("Part with the right cards"),
        Technique.PICK_PACKETS: tr("Pick your packets"),
    }[technique]
