"""Restoring a backup: what it would change, and then what it did."""

from tableside.play import arrivals as arriving
from tableside.play.arrivals import (
    DIFFERENT,
    KEEP_BOTH,
    SKIP,
    UPDATE,
    Backup,
    has_table,
    restored_before,
    status,
    unfinished,
)
from tableside.play.calls import ENTERED
from tableside.play.characters import MOST_CHARACTERS
from tableside.play.engine import Change
from tableside.play.prep import Prep
from tableside.play.state import Settings, State
from tableside.rules.character import Character
from tableside.ui import handlers
from tableside.ui.forms import checkbox
from tableside.ui.html import Child, Html, el, join
from tableside.ui.scene import Scene
from tableside.ui.sharing.differences import differing
from tableside.ui.shell.app import App
from tableside.ui.widgets import listed, note, row, rows, toggle

_CHOICES = {KEEP_BOTH: "Keep both", UPDATE: "Use the backup's", SKIP: "Keep mine"}


def _takes_table(scene: Scene, backup: Backup) -> bool:
    here = scene.state.table
    usual = "" if has_table(here) else "1"
    offered = has_table(backup.table) or not has_table(here)
    return offered and bool(scene.form("table", usual))


def _takes_settings(scene: Scene) -> bool:
    return bool(scene.form("settings", "1" if scene.state.settings == Settings() else ""))


def preview(scene: Scene, backup: Backup) -> Html:
    entries = _count(len(backup.log), "log entry", "log entries")
    settings = checkbox(
        scene,
        "Take its settings",
        _takes_settings(scene),
        handlers.form.does("settings", ENTERED),
        "Its house rules, theme and dice replace those here.",
    )
    return join(
        rows(
            (_character(scene, who) for who in backup.characters),
            _draft(scene.state, backup),
            empty="It holds no characters.",
        ),
        _table(scene, backup),
        note("What its Referee prepared joins what is here.") if backup.prep != Prep() else None,
        settings if backup.settings != scene.state.settings else None,
        note(f"Its {entries} will join the log here.") if backup.log else None,
    )


def _character(scene: Scene, who: Character) -> Child:
    here, copied = scene.state.characters.get(who.id), restored_before(scene.state, who)
    if here is None or status(scene.state, who) != DIFFERENT:
        return row(who.title, who.summary, el("b", "Already here" if copied else "New"))
    name = f"choice {who.id}"
    choices = (
        toggle(label, handlers.form.does(name, choice), choice == scene.form(name, KEEP_BOTH))
        for choice, label in _CHOICES.items()
    )
    return (
        row(who.title, who.summary, el("b", "Both are here" if copied else "Differs")),
        el(
            "li",
            differing(here, who),
            el("div.segments", choices, role="group", aria_label=who.title),
        ),
    )


def _draft(state: State, backup: Backup) -> Html | None:
    draft = backup.draft
    if draft is None:
        return None
    known = draft == state.draft or restored_before(state, unfinished(draft))
    beside = state.draft is not None and not known
    about = "Unfinished. It becomes a sheet, as you are making another." if beside else "Unfinished"
    return row(draft.name or "Unnamed", about, el("b", "Already here" if known else "New"))


def _table(scene: Scene, backup: Backup) -> Html | None:
    table = backup.table
    if not has_table(table):
        return None
    names = {who.id: who.title for who in backup.characters}
    names |= {seat.id: seat.guest.title for seat in table.seats if seat.guest}
    about = [
        f"{title}: {listed(found)}."
        for title, foes in (("Party", False), ("Foes", True))
        if (
            found := [
                names[s.id] for s in table.seats if s.id in names and (s.role == "foe") == foes
            ]
        )
    ]
    about += ["It replaces the table here."] if has_table(scene.state.table) else []
    label = f"Take its table, {table.name}" if table.name else "Take its table"
    return checkbox(
        scene,
        label,
        _takes_table(scene, backup),
        handlers.form.does("table", ENTERED),
        " ".join(about),
    )


def _count(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"


def restore(app: App, backup: Backup) -> None:
    """Restore as the preview's choices stand. Say what came in, and what there was no room for."""
    scene, before = app.painter.scene(), app.state
    choices = {who.id: scene.form(f"choice {who.id}", KEEP_BOTH) for who in backup.characters}
    known = set(app.session.saves.log.everything())
    app.run(
        arriving.restore.does(backup, choices, _takes_table(scene, backup), _takes_settings(scene))
    )
    app.session.saves.log.merge(backup.log)
    app.apply(Change)
    after, log = app.state, set(app.session.saves.log.everything())

    people = len(after.characters.differences(before.characters))
    entries = len(log.intersection(backup.log) - known)
    parts = {
        _count(people, "character", "characters"): people > 0,
        "an unfinished character": after.draft != before.draft,
        "the table": has_table(after.table) and after.table != before.table,
        "the Referee's preparation": after.prep != before.prep,
        "the settings": after.settings != before.settings,
        _count(entries, "log entry", "log entries"): entries > 0,
    }
    taken = [words for words, came in parts.items() if came]
    app.say(f"Restored {listed(taken)}" if taken else "All of that backup was here already")
    app.page.announce(app.view.toast)
    app.view.news = _left_out(app, backup, choices, len(known.union(backup.log) - log))


def _left_out(app: App, backup: Backup, choices: dict[str, str], entries: int) -> str:
    state, lines = app.state, []
    wanted = (who for who in backup.characters if choices[who.id] != SKIP)
    if names := [who.title for who in wanted if not restored_before(state, who)]:
        lines.append(f"A phone holds {MOST_CHARACTERS} characters, so {listed(names)} did not fit.")
    waiting = (state.part(key) for key in app.session.saves.unsaved)
    if names := [part.title for part in waiting if isinstance(part, Character)]:
        lines.append(f"Not stored: {listed(names)}.")
    if entries:
        lines.append(f"The oldest {_count(entries, 'log entry', 'log entries')} did not fit.")
    return " ".join(lines)
