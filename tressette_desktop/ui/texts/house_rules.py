"""The variants and their house rules in words."""

from tressette_desktop.rules.house_rules import Rules, RuleValue, Variant
from tressette_desktop.wording import tr


def variant_name(variant: str) -> str:
    return {
        Variant.CLASSIC: tr("Tressette"),
        Variant.TRAVERSONE: tr("Traversone"),
        Variant.TWO_PLAYER: tr("Tressette for two"),
    }[Variant(variant)]


def variant_summary(variant: Variant) -> str:
    return {
        Variant.CLASSIC: tr("The classic: you and a partner against two, with signals and accusi."),
        Variant.TRAVERSONE: tr("Each for themself. Take the fewest points, or take them all for a sola."),
        Variant.TWO_PLAYER: tr("Head to head, drawing from a stock after every trick."),
    }[variant]


def target_text(rules: Rules) -> str:
    if rules.is_avoidance:
        return tr("out at {target}", target=rules.target)
    return tr("first to {target}", target=rules.target)


def rule_name(variant: Variant, key: str) -> str:
    return {
        "target": tr("A player is out at") if variant is Variant.TRAVERSONE else tr("Play to"),
        "opening": tr("First lead of the match"),
        "accusi": tr("Accusi score"),
        "signals": tr("Signals are allowed"),
        "cappotto_wins": tr("A cappotto wins the match"),
        "going_out": tr("Go out in mid-deal on reaching the target"),
        "players": tr("Players"),
        "sola": tr("Sola"),
        "ending": tr("When a player is out"),
        "ace_of_batons": tr("Points for the ace of batons"),
        "last_trick": tr("The last trick"),
    }[key]


def rule_value_name(value: RuleValue) -> str:
    names: dict[RuleValue, str] = {
        "dealer-right": tr("The player on the dealer’s right"),
        "four-of-coins": tr("Whoever holds the 4 of coins"),
        "ask": tr("Its maker chooses"),
        "subtract": tr("Subtract whenever allowed"),
        "add": tr("Always add to the others"),
        "off": tr("No sola: the points count"),
        "first-out": tr("The match ends"),
        "elimination": tr("The others play on"),
        "third": tr("Counts one third"),
        "remainder": tr("Takes all the fractions"),
    }
    return names.get(value, str(value))
