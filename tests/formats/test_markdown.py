"""The exported log."""

import re

import pytest

from tableside.formats.markdown import log_as_markdown
from tableside.play.log import LogEntry
from tests.formats.invent import AWKWARD
from tests.formats.specimens import LOG


def when(time: int) -> tuple[str, str]:
    return "3 May", "19:05"


def test_the_log_reads_by_session_with_undone_rolls_struck_out() -> None:
    roll = LogEntry(5, 5, 7, "Pell", "DEX check: 9", "d20 [7] + DEX 2", 1, "failure")
    lines = log_as_markdown((*LOG, roll), when).splitlines()
    assert [line for line in lines if line.startswith(("#", "-"))] == [
        "# Tableside log",
        "## Session 6, 3 May",
        r"- 19:05 ~~**Noor** PA roll: 14 (d20 \[9\]), own dice~~ (undone)",
        "## Session 7, 3 May",
        "- 19:05 **Ogre** Club, hidden",
        r"- 19:05 **Pell** DEX check: 9 (d20 \[7\] + DEX 2)",
    ]
    assert lines[-4].startswith("Rolls: 2. Successes: 0. Failures: 1.")


def test_an_empty_log_is_a_title() -> None:
    assert log_as_markdown((), when) == "# Tableside log\n"


@pytest.mark.parametrize(
    "words",
    [
        AWKWARD,
        "one\n\n# two\r\n- three\u2028    four",
        "![x](https://example.org/x.png) [y]: z",
        "`code` ~~gone~~ _a_ | b | $c$ \\*",
        "www.example.org, pell@example.org",
    ],
)
def test_players_words_stay_words(words: str) -> None:
    line = log_as_markdown([LogEntry(who=words, text=words, detail=words)], when).splitlines()[-1]
    flat = " ".join(words.split())
    assert re.sub(r"\\(.)", r"\1", line) == f"- 19:05 **{flat}** {flat} ({flat})"
    unescaped = re.sub(r"\\.", "", line).replace("**", "", 2)
    assert not re.search(r"[\\`*_\[\]<>&#|~$@]|://|www\.", unescaped)
