import subprocess
import sys

BOARD = "THEA/MINR/STED/WAZQu"
SPANISH = "AÑOX/XNXX/XXXX/XXXX"


def verdicts(result):
    return [word["verdict"] for word in result.json["words"]]


def test_one_switch_for_rare_words(boggle):
    assert "--rare" in boggle("check", BOARD, "sae").out
    assert verdicts(boggle("check", BOARD, "sae", "--json")) == ["rare"]
    assert verdicts(boggle("check", BOARD, "sae", "--rare", "--json")) == ["valid"]
    assert " sae " in boggle("solve", BOARD, "--rare").out


def test_the_missed_list_keeps_forms_together(boggle, lists):
    files = lists(ann="the", words="mint mints minted the easier")
    best = boggle("score", BOARD, files[0], "--words", files[1]).out.splitlines()[-2:]
    assert [line.split()[0] for line in best] == ["easier", "minted"]
    assert best[1].endswith("also mints and mint")


def test_the_language_spells_the_list_the_board_and_the_words(boggle, lists):
    (words,) = lists(words="año\n")
    result = boggle("check", SPANISH, "año", "ano", "--words", words, "--language", "es", "--json")
    assert (verdicts(result), result.err) == (["valid", "not_a_word"], "")
    assert result.json["board"] == SPANISH


def test_with_no_language_merged_letters_are_reported(boggle, lists):
    (words,) = lists(words="año\n")
    result = boggle("solve", SPANISH, "--words", words)
    of_list, of_board = result.err.split("The board")
    assert result.status == 0
    assert "--language es" in " ".join(of_list.split())
    assert "--language es" in " ".join(of_board.split())
    assert boggle("solve", SPANISH, "--language", "en").err == ""


def test_the_flag_also_spells_the_words_of_a_rules_file(boggle, lists, tmp_path):
    (tmp_path / "house.toml").write_text('allow = ["año"]', encoding="utf-8")
    flags = "--rules", "house.toml", "--language", "es", "--words", *lists(words="niño")
    result = boggle("check", SPANISH, "año", "ano", *flags, "--json")
    assert verdicts(result) == ["valid", "not_a_word"]
    result = boggle("check", SPANISH, "año", "ano", *flags, "--deny", "ano", "--json")
    assert verdicts(result) == ["valid", "not_a_word"]


def test_a_list_that_is_not_english_gets_no_english_meaning(boggle, lists):
    (words,) = lists(words="pain\nmère\nfrère\nétait\n")
    call = "check", "PAIN/XXXX/XXXX/XXXX", "pain", "--json"
    assert boggle(*call).json["words"][0]["definition"]["text"]
    assert boggle(*call, "--words", words).json["words"][0]["definition"]["text"] is None


def test_a_language_without_its_list_or_one_unknown_is_told(boggle):
    assert "--words" in boggle("solve", BOARD, "--language", "de").err
    result = boggle("solve", BOARD, "--language", "ru")
    assert (result.status, "de (German)" in " ".join(result.err.split())) == (2, True)


def test_solving_starts_without_what_only_lists_and_meanings_need():
    code = (
        "import atexit, sys; from boggle_scorer.app.cli import main;"
        "atexit.register(lambda: print(*sys.modules, file=sys.stderr)); main()"
    )
    call = [sys.executable, "-c", code, "solve", BOARD, "--json"]
    loaded = subprocess.run(call, capture_output=True, text=True, check=True).stderr.split()
    assert "boggle_scorer.engine.paths.solver" in loaded
    assert [name for name in loaded if ".engine.lists" in name or "meanings" in name] == []
