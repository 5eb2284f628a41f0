from pathlib import Path

import pytest

from deckbuilder import template_limits
from deckbuilder.errors import ProblemError
from deckbuilder.templates import render_template

CONTEXT = {"big": "a\n" * 50_000, "many": [0] * 3000, "names": ["b", "a"]}


def doubling(start, step):
    loop = f"{{% for _ in range(60) %}}{{% set n.v = {step} %}}{{% endfor %}}"
    return f"{{% set n = namespace(v={start}) %}}{loop}{{{{ n.v }}}}"


TOO_SLOW = [
    "{% for a in many %}{% for b in many %}{% for c in many %}{% endfor %}{% endfor %}{% endfor %}",
    "{% for a in many %}{% for b in many %}{% for c in many if c %}{% endfor %}{% endfor %}{% endfor %}",
    "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(50) }}",
]
TOO_LARGE = [
    (doubling("'a'", "n.v ~ n.v"), "too long"),
    (doubling("'a'", "n.v + n.v"), "too long"),
    (doubling("big", "[n.v, n.v]"), "too long"),
    (doubling("big", "dict(a=n.v, b=n.v)"), "too long"),
    (doubling(3, "n.v * n.v"), "too large"),
    ("{% set text %}{% for a in many %}{{ big }}{% endfor %}{% endset %}", "too long"),
    ("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "calls itself"),
    ("{{ 'a' | center(10**8) }}", "no number above"),
    ("{{ ['a'] | map('center', width=10**8) | list }}", "no number above"),
    ("{{ 'a'.zfill(10**8) }}", "no number above"),
    ("{{ 'a'['zfill'](10**8) }}", "no number above"),
    ("{{ ('a' | attr('zfill'))(10**8) }}", "no number above"),
    ("{% set text %}{% for a in many %}" + "a" * 50_000 + "{% endfor %}{% endset %}", "too long"),
    ("{{ [1] | batch(10**8, 0) | list }}", "no number above"),
    ("{{ big | indent(1000) }}", "too long"),
    ("{{ big | replace('a', 'b' * 1000) }}", "too long"),
    ("{{ big.join(many | map('string')) }}", "too long"),
    ("{{ many | join(big) }}", "too long"),
    ("{{ '%99999999d' % 1 }}", "width"),
    ("{{ '%*d' | format(10**8, 1) }}", "width"),
    ("{{ '{:{}}'.format(1, 10**8) }}", "width"),
    ("{{ '%99999999d' is odd }}", "needs a number"),
    ("{{ big.expandtabs(10**8) }}", "unsafe"),
    ("{{ 1 }}" * 7000, "words and symbols"),
]


@pytest.mark.parametrize("source", TOO_SLOW)
def test_endless_work_is_stopped(source, monkeypatch):
    monkeypatch.setattr(template_limits, "MAX_SECONDS", 0.02)
    with pytest.raises(ProblemError, match="ran for longer"):
        render_template(source, CONTEXT, Path("rules.txt"))


@pytest.mark.parametrize(("source", "cause"), TOO_LARGE, ids=lambda value: value[:70])
def test_vast_values_are_refused(source, cause):
    with pytest.raises(ProblemError, match=cause):
        render_template(source, CONTEXT, Path("rules.txt"))


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("{{ '%03d' % 7 }} {{ '{:>3}'.format(7) }} {{ '7'.zfill(2) }}", "007   7 07"),
        ("{{ names | sort | map('upper') | join(', ') }} {{ '-'.join(names[:1] + ['c']) }}", "A, B b-c"),
        ("{% for a, b in [(1, 2), (3, 4)] if a > 1 %}{{ loop.length ~ b }}{% endfor %}", "14"),
        ("{% for a in names %}{% set b = a ~ '<' %}<i>{{ b.upper() }}</i>{% endfor %}", "<i>B&lt;</i><i>A&lt;</i>"),
        ("{% macro m(a) %}<b>{{ a }}</b>{% endmacro %}{{ m('<') ~ '&' }}", "<b>&lt;</b>&amp;"),
    ],
)
def test_ordinary_templates_are_untouched(source, text):
    assert render_template(source, CONTEXT, Path("ui.xml.j2"), autoescape=True) == text
