"""The log as a Markdown document."""

import re
from collections.abc import Callable, Sequence

from tableside.play.log import Entry, by_session, summarise, undone_steps

# The last three are what would turn an address into a link.
_SPECIAL = re.compile(r"([\\`*_\[\]<>&#|~!$]|@|:(?=//)|(?<=www)\.)", re.IGNORECASE)


def _text(words: str) -> str:
    """Players' words, on one line, with nothing left that Markdown or HTML would act on."""
    return _SPECIAL.sub(r"\\\1", " ".join(words.split()))


def _paragraph(words: str) -> str:
    """At the start of a line, a dash or a number would begin a list or a rule."""
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", _text(words))


def log_as_markdown(entries: Sequence[Entry], when: Callable[[int], tuple[str, str]]) -> str:
    """`when` gives the local date and time of day of a Unix time."""
    undone = undone_steps(entries)
    lines = ["# Tableside log"]
    for session, own in by_session(entries).items():
        heading = f"## Session {session}, {when(own[0].time)[0]}"
        lines += ["", heading, "", summarise(own, undone).sentence, ""]
        for entry in own:
            if entry.note and entry.step not in undone:
                paragraphs = (_paragraph(each) for each in entry.text.splitlines() if each.strip())
                lines += [line for each in paragraphs for line in ("", each)] + [""]
                continue
            line = f"**{_text(entry.who)}** " if entry.who.strip() else ""
            # A hidden roll stays sealed. Revealing it writes an entry of its own.
            detail = entry.detail
            line += _text(entry.text) + (f" ({_text(detail)})" if detail else "")
            line += ", own dice" if entry.own_dice else ""
            line = f"~~{line.strip()}~~ (undone)" if entry.step in undone else line
            lines.append(f"- {when(entry.time)[1]} {line}")
    return re.sub("\n{3,}", "\n\n", "\n".join(lines)).rstrip() + "\n"
