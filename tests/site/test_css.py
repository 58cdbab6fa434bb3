"""The built stylesheet works in every browser that we promise."""

import pytest

from tests.css_support import unsupported

# Nothing is hidden or out of reach without these.
POLISH = {
    *("@page", "break-after", "print-color-adjust", "contain-intrinsic-size", "content-visibility"),
    *("cursor", "forced-color-adjust", "resize", "scrollbar-width", "text-size-adjust"),
}


def test_the_stylesheet_uses_nothing_that_a_promised_browser_would_drop(built):
    (css,) = built.glob("assets/*/style.css")
    assert {name for name, _ in unsupported(css.read_text("utf-8"))} == POLISH


@pytest.mark.parametrize(
    ("css", "dropped"),
    [
        ("a { text-decoration: underline dotted }", True),
        ("a { text-decoration-line: underline; text-decoration-style: dotted }", False),
        ('a::after { content: "x" / "alt" }', True),
        ('a::after { content: "x"; content: "x" / "alt" }', False),
        ("a { color: light-dark(red, blue) }", True),
        ("@scope (a) { b { color: red } }", True),
    ],
)
def test_the_check_knows_what_safari_16_drops(css, dropped):
    assert ("safari_ios" in dict(map(reversed, unsupported(css)))) == dropped
