"""The taps that change the view or use the page, with the types of their arguments."""

from __future__ import annotations

from tableside.play.calls import Call
from tableside.play.fields import Typed
from tableside.ui.names import HandlerName
from tableside.ui.scene import ScreenName

# shell/
go: HandlerName[[ScreenName]] = HandlerName("go")
open_dialog: HandlerName[[str, tuple[str, ...]]] = HandlerName("open")
close: HandlerName[[]] = HandlerName("close")
back: HandlerName[[]] = HandlerName("back")
then_close: HandlerName[[Call]] = HandlerName("then-close")
then_go: HandlerName[[ScreenName, Call]] = HandlerName("then-go")
then_open: HandlerName[[str, int, Call]] = HandlerName("then-open")
then_clear: HandlerName[[str, Call]] = HandlerName("then-clear")
form: HandlerName[[str, Typed]] = HandlerName("form")
dismiss: HandlerName[[str]] = HandlerName("dismiss")
dismiss_news: HandlerName[[]] = HandlerName("dismiss-news")
undo: HandlerName[[]] = HandlerName("undo")
redo: HandlerName[[]] = HandlerName("redo")
face: HandlerName[[Typed]] = HandlerName("face")
face_back: HandlerName[[]] = HandlerName("face-back")
face_rest: HandlerName[[]] = HandlerName("face-rest")
play_here: HandlerName[[]] = HandlerName("play-here")
sample: HandlerName[[str]] = HandlerName("sample")
begin_session: HandlerName[[]] = HandlerName("begin-session")
stay_in_session: HandlerName[[]] = HandlerName("stay-in-session")
backup: HandlerName[[]] = HandlerName("backup")
mend: HandlerName[[]] = HandlerName("mend")
repair: HandlerName[[]] = HandlerName("repair")
update: HandlerName[[]] = HandlerName("update")
copy: HandlerName[[str]] = HandlerName("copy")
copy_roll: HandlerName[[str]] = HandlerName("copy-roll")

# play/
pick_npc: HandlerName[[]] = HandlerName("pick-npc")

# sheet/
then_sheet: HandlerName[[str, Call]] = HandlerName("then-sheet")
sheet_tab: HandlerName[[str]] = HandlerName("sheet-tab")
keep: HandlerName[[str]] = HandlerName("keep")
instead: HandlerName[[Call]] = HandlerName("instead")
print_sheet: HandlerName[[]] = HandlerName("print")
turn_page: HandlerName[[int]] = HandlerName("turn-page")

# table/
copy_group: HandlerName[[]] = HandlerName("copy-group")
new_room: HandlerName[[str]] = HandlerName("new-room")
roll_against: HandlerName[[int]] = HandlerName("roll-against")
save_adventure: HandlerName[[]] = HandlerName("save-adventure")

# book/
search: HandlerName[[str, Typed]] = HandlerName("search")

# log/
older_log: HandlerName[[]] = HandlerName("older-log")
export_log: HandlerName[[]] = HandlerName("export-log")

# sharing/
share: HandlerName[[str, str]] = HandlerName("share")
save_character: HandlerName[[]] = HandlerName("save-character")
open_fragment: HandlerName[[]] = HandlerName("open-fragment")
open_pasted: HandlerName[[str]] = HandlerName("open-pasted")
open_file: HandlerName[[str, bytes]] = HandlerName("open-file")
refuse_file: HandlerName[[str, int]] = HandlerName("refuse-file")
accept: HandlerName[[str]] = HandlerName("accept")
accept_share: HandlerName[[str, int]] = HandlerName("take-share")
accept_seat: HandlerName[[]] = HandlerName("accept-seat")
