import json

import pytest
from boggle_scorer.engine import Rules, RulesError

EVERY_RULE = """
min_length = 4
never_crossed_out = ["Zoë"]
penalty = true
challenge_table = false
challenge_bonus = 3
plain_q = true
allow = ["Thea", "mère"]
deny = ["nite"]
target = 50
round_seconds = 120
points = { 4 = 1, 6 = 3 }

[player_min_length]
"Zoë" = 2
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_rules_file_in_any_encoding(tmp_path, encoding):
    path = tmp_path / "house.toml"
    path.write_bytes(EVERY_RULE.replace("\n", "\r\n").encode(encoding))
    rules = Rules.load(path)
    assert (rules.allow, rules.points) == ({"thea", "mere"}, {4: 1, 6: 3})
    assert rules.player_min_length == {"Zoë": 2}


@pytest.mark.parametrize("rules", [Rules(), Rules.from_toml(EVERY_RULE)])
def test_rules_round_trip_through_json(rules):
    assert Rules.from_dict(json.loads(json.dumps(rules.to_dict()))) == rules


def test_house_rules_are_off_by_default():
    on = {name: value for name, value in Rules().to_dict().items() if value}
    assert on == {
        "challenge_table": True,
        "challenge_bonus": 5,
        "round_seconds": 180,
        "crossing_out": True,
        "language": "en",
    }


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("min_lenght = 4", "min_lenght.*Did you mean min_length"),
        ("colour = 4", "colour.*The rules are"),
        ("min_length = 0", 'min_length.*"0"'),
        ("min_length = true", "min_length"),
        ('min_length = "four"', "min_length.*four"),
        ("min_length = 0x" + "f" * 5000, "min_length"),
        ("penalty = [0x" + "f" * 5000 + "]", "penalty|too much"),
        ("min_length = " + "9" * 5000, "too much"),
        ("allow = " + "[" * 5000, "too much"),
        ('penalty = "yes"', "penalty.*yes"),
        ('allow = "zen"', "allow.*zen"),
        ('allow = ["can\'t"]', "can't"),
        ('allow = ["zen"]\ndeny = ["ZEN"]', "zen.*both"),
        ("points = { three = 1 }", "points.*three"),
        ("points = { 3 = -1 }", "points for 3"),
        ("one_point = true\npoints = { 3 = 1 }", "disagree"),
        ("player_min_length = { ann = 1.5 }", "ann.*1.5"),
        ("penalty = true\nmin_length 4", "line 2"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_rule_is_named(text, named):
    with pytest.raises(RulesError, match=named):
        Rules.from_toml(text)


def test_a_ruling_replaces_the_last_and_can_be_undone():
    denied = Rules().with_ruling("Zen", "allowed").with_ruling("zen", "denied")
    assert (denied.allow, denied.deny) == (set(), {"zen"})
    assert denied.with_ruling("ZEN", None) == Rules()
