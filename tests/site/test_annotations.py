"""The browser keeps the annotations that the app reads."""

import gc

import pytest

from tableside.play.calls import Signature
from tableside.site.annotations import handed_on
from tableside.site.imports import module_name
from tableside.site.sources import PACKAGE, python_files

HURT = "def hurt(amount: int) -> None: ..."


@pytest.mark.parametrize(
    ("source", "other", "kept"),
    [
        (HURT, "hurt(3); moves.hurt(3)", False),
        (f"@cache\n{HURT}", "hurt(3)", False),
        (f"@action('hurt')\n{HURT}", "", True),
        (HURT, "action('hurt')(hurt)", True),
        (HURT, "MOVES = [moves.hurt]", True),
        (HURT, "from moves import hurt as wound", True),
    ],
)
def test_a_function_keeps_them_unless_it_is_only_ever_called(source, other, kept):
    assert handed_on({"moves.py": source, "other.py": other}) == (["hurt"] if kept else [])


def test_every_function_whose_arguments_are_decoded_keeps_them():
    files = python_files(PACKAGE)
    for path in files:
        if not path.startswith("tableside/browser/"):
            __import__(module_name(path))
    signatures = [found for found in gc.get_objects() if type(found) is Signature]
    read = {
        signature.function.__code__.co_name
        for signature in signatures
        if signature.function.__module__.startswith("tableside.")
    }
    assert len(read) > 100
    assert read - {"<lambda>"} <= set(handed_on(files))
