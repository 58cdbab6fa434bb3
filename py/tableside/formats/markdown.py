"""The log and the journal as Markdown documents, and a session as a chat message."""

import re
from collections.abc import Callable, Sequence

from tableside.play.journal.story import Chapter
from tableside.play.log import LogEntry, Page, by_session, summarise, undone_steps

MOST_RECAP = 2_000
# Gives the local date and time of day of a Unix time.
When = Callable[[int], tuple[str, str]]
# The last three are what would turn an address into a link.
_SPECIAL = re.compile(r"([\\`*_\[\]<>&#|~!$]|@|:(?=//)|(?<=www)\.)", re.IGNORECASE)


def _text(words: str) -> str:
    """Players' words, on one line, with nothing left that Markdown or HTML would act on."""
    return _SPECIAL.sub(r"\\\1", " ".join(words.split()))


def _paragraph(words: str) -> str:
    """At the start of a line, a dash or a number would begin a list or a rule."""
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", _text(words))


def _paragraphs(text: str) -> list[str]:
    return [_paragraph(each) for each in text.splitlines() if each.strip()]


def journal_as_markdown(
    title: str, story: Sequence[Chapter], pages: Sequence[Page], when: When, *, secrets: bool
) -> str:
    """Without `secrets` it has no private note, and only the pages that are shared."""
    parts = [f"# {_text(title)}"]
    for chapter in story:
        lines = (e for e in chapter.lines if secrets or not e.private)
        own = [p for e in lines for p in _paragraphs(f"{'Only for me: ' * e.private}{e.text}")]
        parts += [f"## Session {chapter.session}, {when(chapter.time)[0]}", *own] * bool(own)
    for page in pages:
        # A page is Markdown already, but any HTML in it is only text.
        own = [f"## {_text(page.name)}", page.text.strip().replace("<", "&lt;")]
        parts += own * (secrets or page.shared)
    return "\n\n".join(filter(None, parts)) + "\n"


def recap(title: str, chapter: Chapter) -> str:
    """What the players may know of a session. If that is too long, its longest lines are cut."""
    lines = [f"{title}, session {chapter.session}", *chapter.public]

    def size(text: str) -> int:
        """As chat apps count it."""
        return len(text.encode("utf-16-le", "replace")) // 2

    def cut(line: str, most: int) -> str:
        return line if len(line) <= most else f"{line[:most].rpartition(' ')[0] or line[:most]}…"

    for most in range(MOST_RECAP, 59, -20):
        if size(text := "\n".join(cut(each, most) for each in lines)) <= MOST_RECAP:
            return text
    while size(text) > MOST_RECAP - 2:
        text = text.rpartition("\n")[0]
    return f"{text}\n…"


def log_as_markdown(entries: Sequence[LogEntry], when: When) -> str:
    undone = undone_steps(entries)
    lines = ["# Tableside log"]
    for session, own in by_session(entries).items():
        heading = f"## Session {session}, {when(own[0].time)[0]}"
        lines += ["", heading, "", summarise(own, undone).sentence, ""]
        for entry in own:
            if entry.note and entry.step not in undone:
                lines += [line for each in _paragraphs(entry.text) for line in ("", each)] + [""]
                continue
            line = f"**{_text(entry.who)}** " if entry.who.strip() else ""
            # A hidden roll stays sealed. Revealing it writes an entry of its own.
            detail = entry.detail
            line += _text(entry.text) + (f" ({_text(detail)})" if detail else "")
            line += ", own dice" if entry.own_dice else ""
            line = f"~~{line.strip()}~~ (undone)" if entry.step in undone else line
            lines.append(f"- {when(entry.time)[1]} {line}")
    return re.sub("\n{3,}", "\n\n", "\n".join(lines)).rstrip() + "\n"
