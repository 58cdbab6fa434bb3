"""Restoring a backup: what it would change, and then what it did."""

from tableside.formats.log_pages import is_words
from tableside.play.calls import ENTERED
from tableside.play.campaigns import backups
from tableside.play.campaigns.backups import RESTORED, Backup, places, table_key
from tableside.play.campaigns.tables import turned
from tableside.play.engine import Change
from tableside.play.party.seating import Table
from tableside.play.sharing.arrivals import restored_before, status, unfinished
from tableside.play.sharing.choices import DIFFERENT, KEEP_BOTH, SKIP, UPDATE
from tableside.play.sheets.characters import MOST_CHARACTERS
from tableside.play.state import Settings, State
from tableside.rules.character import Character
from tableside.rules.spelling import in_a_row
from tableside.ui import handlers
from tableside.ui.forms import checkbox
from tableside.ui.html import Child, Html, el, join
from tableside.ui.scene import Scene
from tableside.ui.sharing.adventures import backup_preview, choice_picker, choices_made
from tableside.ui.sharing.differences import differing
from tableside.ui.shell.app import App
from tableside.ui.widgets import note, row, rows

_CHOICES = {KEEP_BOTH: "Keep both", UPDATE: "Use the backup's", SKIP: "Keep mine"}


_TABLE_CHOICES = {SKIP: "Keep my table", UPDATE: "Take its table"}


def prefer_the_newer(app: App, backup: Backup) -> None:
    """A table whose file has all that was last done to it here is taken, with its characters."""
    state, log, ids = app.state, app.store.saves.log, places(app.state, backup)
    steps = {each.step for each in backup.log}
    for theirs in backup.tables:
        here = state.campaign(ids[theirs.id]).table
        latest = [e for e in log.latest(20, here.id, here.begun)[0] if e.text != RESTORED][-1:]
        if here.stands and latest and latest[0].step in steps:
            app.view.form[f"choice {table_key(theirs.id)}"] = UPDATE
            for who in backup.characters:
                mine = state.characters.get(who.id)
                if mine and mine.changed < who.changed and state.table_of(who.id) == here.id:
                    app.view.form[f"choice {who.id}"] = UPDATE


def _takes_settings(scene: Scene) -> bool:
    return bool(scene.form("settings", "1" if scene.state.settings == Settings() else ""))


def preview(scene: Scene, backup: Backup) -> Html:
    entries = _count(len(backup.log), "log entry", "log entries")
    settings = checkbox(
        scene,
        "Take its settings",
        _takes_settings(scene),
        handlers.form.does("settings", ENTERED),
        "Its theme and dice replace those here, as do its house rules if there is no table.",
    )
    ids, state = places(scene.state, backup), scene.state
    prepared = join(
        backup_preview(scene.replace(state=turned(state, ids[each.id])), backup.adventures_of(each))
        for each in backup.tables
    )
    theirs = (
        backup.settings.replace(house=state.settings.house)
        if backup.table.stands
        else backup.settings
    )
    return join(
        rows(
            (_character(scene, who) for who in backup.characters),
            _draft(scene.state, backup),
            empty="It holds no characters.",
        ),
        [_table(scene, backup, each.table, ids[each.id]) for each in backup.tables],
        (el("h3", "What its Referee prepared"), prepared) if prepared else None,
        settings if theirs != state.settings else None,
        note(f"Its {entries} will join the log here.") if backup.log else None,
    )


def _character(scene: Scene, who: Character) -> Child:
    here, copied = scene.state.characters.get(who.id), restored_before(scene.state, who)
    if here is None or status(scene.state, who) != DIFFERENT:
        return row(who.title, who.summary, el("b", "Already here" if copied else "New"))
    age = "Older" if who.changed < here.changed else "Newer" if who.changed > here.changed else ""
    return (
        row(who.title, who.summary, el("b", "Both are here" if copied else age or "Differs")),
        el(
            "li", differing(here, who), choice_picker(scene, who.id, who.title, KEEP_BOTH, _CHOICES)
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


def _table(scene: Scene, backup: Backup, table: Table, id: str) -> Child:
    if not table.stands:
        return None
    names = {who.id: who.title for who in backup.characters}
    names |= {seat.id: seat.guest.title for seat in table.seats if seat.guest}
    about = [
        f"{title}: {in_a_row(found)}."
        for title, foes in (("Party", False), ("Foes", True))
        if (
            found := [
                names[s.id] for s in table.seats if s.id in names and (s.role == "foe") == foes
            ]
        )
    ]
    if not scene.state.campaign(id).table.stands:
        return rows(row(table.title, " ".join(about), el("b", "New table")))
    return (
        rows(row(table.title, " ".join(about), el("b", "Here already"))),
        choice_picker(scene, table_key(table.id), table.title, SKIP, _TABLE_CHOICES),
    )


def _count(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"


def restore(app: App, backup: Backup) -> None:
    """Restore as the preview's choices stand. Say what came in, and what there was no room for."""
    scene, before = app.painter.scene(), app.state
    log, choices = app.store.saves.log, choices_made(scene)
    ids = places(before, backup)
    filed = (
        e if ids.get(e.table, e.table) == e.table else e.replace(table=ids[e.table])
        for e in backup.log
    )
    new, does = log.lacking(filed), backups.restore.does(backup, choices, _takes_settings(scene))
    app.take_in(does, [line for line in new if is_words(line)])
    left_out = log.merge([line for line in new if not is_words(line)])
    app.apply(Change)
    after, entries = app.state, len(new) - left_out
    people = len(after.characters.differences(before.characters))
    written = len(after.adventures.differences(before.adventures))
    pages = len(after.pages.differences(before.pages))
    pairs = ((after.campaign(id).table, before.campaign(id).table) for id in ids.values())
    tables = sum(new.stands and new != old.replace(begun=new.begun) for new, old in pairs)
    parts = {
        _count(people, "character", "characters"): people > 0,
        "an unfinished character": after.draft != before.draft,
        "the table" if tables == 1 else f"{tables} tables": tables > 0,
        _count(pages, "page", "pages"): pages > 0,
        _count(written, "adventure", "adventures"): written > 0,
        "the settings": after.settings.replace(house=()) != before.settings.replace(house=())
        or (not tables and after.settings != before.settings),
        _count(entries, "log entry", "log entries"): entries > 0,
    }
    taken = [words for words, came in parts.items() if came]
    app.say(f"Restored {in_a_row(taken)}" if taken else "All of that backup was here already")
    app.page.announce(app.view.toast)
    app.view.news = _left_out(app, backup, choices, left_out)


def _left_out(app: App, backup: Backup, choices: dict[str, str], entries: int) -> str:
    state, lines = app.state, []
    wanted = (who for who in backup.characters if choices.get(who.id) != SKIP)
    if names := [who.title for who in wanted if not restored_before(state, who)]:
        lines.append(
            f"A phone holds {MOST_CHARACTERS} characters, so {in_a_row(names)} did not fit."
        )
    waiting = (state.part(key) for key in app.store.saves.unsaved)
    if names := [part.title for part in waiting if isinstance(part, Character)]:
        lines.append(f"Not stored: {in_a_row(names)}.")
    if entries:
        lines.append(f"The oldest {_count(entries, 'roll', 'rolls')} did not fit. Every note did.")
    return " ".join(lines)
