"""A forgotten sentence, form or value fails here, instead of in front of a player."""

import re
from collections import Counter
from string import Formatter

import polib
import pytest

from dice_game import languages
from dice_game.languages import language_for
from tests.languages.leaks import PLAINLY_ENGLISH, vocabulary
from tests.languages.sentences import reasons, uses
from tools.paths import LANGUAGES

USES = uses()


@pytest.fixture(scope="module", params=sorted(languages.LANGUAGES))
def code(request):
    return request.param


@pytest.fixture(scope="module")
def catalogue(code):
    return read(code)


def read(code, name="messages.po"):
    """Every wording of each sentence, by its key and context."""
    entries = polib.pofile(LANGUAGES / code / name, check_for_duplicates=True)
    return {
        (entry.msgid, entry.msgctxt or ""): list(entry.msgstr_plural.values()) or [entry.msgstr]
        for entry in entries.translated_entries()
    }


def blanks(wordings):
    return {
        (re.match(r"\w*", name)[0], form.lower())
        for wording in wordings
        for _, name, form, _ in Formatter().parse(wording)
        if name is not None
    }


def test_the_catalogue_has_just_the_sentences_that_the_code_asks_for(catalogue, code):
    wanted = {(use.key, "") for use in USES}
    for key, context, _ in USES:
        names = {name for name, _ in blanks(catalogue.get((key, ""), ()))}
        if context == "named" or (context == "you" and "name" in names):
            wanted.add((key, context))
    missing = sorted(wanted - catalogue.keys())
    assert not missing, f"Add to languages/{code}/messages.po, then make model: {missing}"
    unused = sorted(catalogue.keys() - {(u.key, c) for u in USES for c in ("", u.context)})
    assert not unused, f"Nothing says these: {unused}"


def test_every_blank_is_given_a_value_and_asks_for_a_form_that_exists(catalogue, code):
    grammar = language_for(code).grammar
    for key, context, values in USES:
        for used in {"", context}:
            wordings = catalogue.get((key, used), [])
            has_name = (context, used) in (("you", ""), ("named", "named"))
            given = {*values, "skill", "bust", "busts", "busted", *(["name"] if has_name else [])}
            assert {name for name, _ in blanks(wordings)} <= given, (key, used)
            assert all(hasattr(grammar, form or "text") for _, form in blanks(wordings)), key
            assert len(wordings) < 2 or "count" in values, key


def test_each_sentence_has_the_blanks_of_the_english_one(catalogue):
    """A language may have the noun for a bust where English has the verb."""

    def names(wordings):
        found = {re.sub("^bust.*", "bust", name) for name, _ in blanks(wordings)}
        return found, set(re.findall(r"%\w+", " ".join(wordings)))

    assert {key: names(wordings) for key, wordings in catalogue.items()} == {
        key: names(wordings) for key, wordings in read("en").items()
    }


def test_nothing_is_left_in_english(code):
    assert bool(vocabulary(code) & PLAINLY_ENGLISH) == (code == "en")


def test_no_two_reasons_for_a_refusal_share_a_sentence():
    assert Counter(map(str, reasons())).most_common(1)[0][1] == 1


def test_a_language_has_a_grammar_and_a_parser_of_its_own(code):
    for part in language_for(code).grammar, language_for(code).parser:
        assert type(part).__module__.startswith(f"dice_game.languages.{code}.")


@pytest.mark.parametrize("path", sorted(LANGUAGES.glob("*/??.po")), ids=lambda path: path.stem)
def test_a_countrys_own_wordings_stand_for_shared_ones_with_the_same_blanks(path):
    shared, own = read(path.parent.name), read(path.parent.name, path.name)
    assert {key: (len(own[key]), blanks(own[key])) for key in own} == {
        key: (len(shared[key]), blanks(shared[key])) for key in own
    }


@pytest.mark.parametrize(("locale", "rolled"), [("es-ES", "Has sacado"), ("es-MX", "Sacaste")])
def test_spain_and_the_americas_each_have_their_own_past_tense(locale, rolled):
    assert language_for(locale).wording("rolled", "you").startswith(rolled)
    assert language_for(locale).wording("hot_dice") == "¡Mano llena!"


def test_a_page_never_asks_for_the_skill_by_name(catalogue, code):
    own = read(code, "page.po")
    by_name = {key for key in catalogue if "{skill" in " ".join(catalogue[key])}
    assert own.keys() == by_name
    for key in own:
        assert blanks(own[key]) <= {b for b in blanks(catalogue[key]) if b[0] != "skill"}, key
