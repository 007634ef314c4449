import pytest

from kb.words import code_term, content_words, has_stems, name_key, stems, without_idioms, words


def test_technology_names_stay_apart():
    assert words("C, C++, C#, R, Go & .NET") == ["c", "c++", "c#", "r", "go", "and", ".net"]


@pytest.mark.parametrize(
    "pair",
    [
        ("Optimisation", "optimization"),
        ("colours", "color"),
        ("Women’s", "women"),
        ("café", "CAFE"),
    ],
)
def test_spellings_agree(pair):
    assert stems(pair[0]) == stems(pair[1])
    assert name_key(pair[0]) == name_key(pair[1])


@pytest.mark.parametrize(
    "pair", [("animals", "animation"), ("marketing", "markets"), ("universe", "university")]
)
def test_different_subjects_do_not_share_a_stem(pair):
    assert stems(pair[0]) != stems(pair[1])


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("CS4102", "#cs 4102"),
        ("cs-4102 Algorithms", "#cs 4102"),
        ("21M.380", "#21 m 380"),
        ("18-06sc-linear-algebra", "#18 06"),
        ("Python 3", None),
        ("1984", None),
    ],
)
def test_course_codes(text, term):
    assert code_term(text) == term


def test_filler_and_idioms_are_not_subjects():
    assert content_words("An Introduction to Go for Beginners") == ["go"]
    assert words(without_idioms("Drawing on state of the art tools")) == ["tools"]


@pytest.mark.parametrize(
    "text", ["Aging and Dying Bodies", "École: C++/.NET (tries)", "Organisations' colours, CS4102"]
)
def test_a_text_has_each_of_its_own_stems_and_no_other(text):
    assert has_stems(text, stems(text))
    assert not has_stems(text, [*stems(text), "organ"])
