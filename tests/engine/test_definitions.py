import pytest
from boggle_scorer.engine import DictionaryError, define
from boggle_scorer.engine.words import wordnet
from hypothesis import given
from hypothesis import strategies as st


@pytest.fixture
def installed():
    if wordnet.find_wordnet() is None:
        pytest.skip("WordNet (Debian's wordnet-base) is not installed")


@pytest.mark.usefixtures("installed")
@pytest.mark.parametrize(
    "pair",
    "heart:heart mints:mint boxes:box flies:fly mice:mouse women:woman was:be has:have "
    "does:do went:go hoping:hope hopping:hop wiped:wipe stared:stare sings:sing "
    "easier:easy news:news uses:use dies:die bed:bed aardvark:aardvark zymotic:zymotic".split(),
)
def test_inflections_lead_to_their_headword(pair):
    word, headword = pair.split(":")
    definition = define(word.upper())
    assert definition.headword == headword
    assert definition.text


@pytest.mark.usefixtures("installed")
@pytest.mark.parametrize(
    "word", ["his", "its", "this", "hers", "who", "cairo", "selfie", "boxs", "hated's"]
)
def test_no_meaning_is_made_up(word):
    assert define(word).text is None


def test_without_wordnet_there_is_a_link(monkeypatch):
    monkeypatch.setattr(wordnet, "_USUAL_PLACES", ())
    for setting in wordnet._SETTINGS:
        monkeypatch.delenv(setting, raising=False)
    definition = define("Mère")
    assert (definition.text, definition.link) == (None, "https://en.wiktionary.org/wiki/m%C3%A8re")


def test_wordnet_by_a_setting(tmp_path, monkeypatch):
    (tmp_path / "index.noun").write_text("zib n 1 0 1 0 00000000  \n")
    (tmp_path / "data.noun").write_text('00000000 03 n 01 zib 0 000 | a test word; "one zib"  \n')
    monkeypatch.setenv("BOGGLE_WORDNET", str(tmp_path))
    assert define("zibs").text == "a test word"
    (tmp_path / "data.noun").write_text("")
    with pytest.raises(DictionaryError, match="damaged"):
        define("zib")


def test_a_wrong_setting_is_named(tmp_path):
    with pytest.raises(DictionaryError, match=r"index\.noun"):
        define("mint", tmp_path)


@pytest.mark.usefixtures("installed")
@given(st.text("aeiosdgnrty", max_size=5))
def test_any_letters_can_be_looked_up_and_none_is_a_form_of_one_letter(word):
    definition = define(word)
    assert (definition.text is None) == (definition.headword is None)
    assert definition.headword is None or len(definition.headword) > 1 or len(word) == 1
