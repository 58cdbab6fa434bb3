"""The whole app without a browser: the real controller, on a page that only keeps its HTML."""

import json
import re
from functools import cache
from html import unescape
from html.parser import HTMLParser
from random import Random

from tableside.formats.storage import MemoryStorage
from tableside.ui.controller import Controller

NOW = 1_800_000_000


class Element:
    def __init__(self, tag, attributes, parent):
        self.tag, self.attributes, self.parent = tag, attributes, parent
        self.children = []

    def __getitem__(self, name):
        return self.attributes[name]

    def __iter__(self):
        for child in self.children:
            if isinstance(child, Element):
                yield child
                yield from child

    @property
    def text(self):
        return "".join(each if isinstance(each, str) else each.text for each in self.children)

    @property
    def name(self):
        return " ".join((self.attributes.get("aria-label") or self.text).split())

    @property
    def does(self):
        """The action and arguments of this element, or of the form that it submits."""
        if "data-action" not in self.attributes:
            return self.parent.does
        return self["data-action"], json.loads(self.attributes.get("data-args", "[]"))

    @property
    def by(self):
        """Who acts, if the element names anyone."""
        if "data-action" not in self.attributes:
            return self.parent.by
        return self.attributes.get("data-by", "")


class _Parser(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.root = self.at = Element("", {}, None)
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        element = Element(tag, dict(attributes), self.at)
        self.at.children.append(element)
        if tag not in ("input", "br", "hr"):
            self.at = element

    def handle_endtag(self, tag):
        assert self.at.tag == tag
        self.at = self.at.parent

    def handle_data(self, text):
        self.at.children.append(text)


def parsed(html):
    return list(_Parser(html).root)


_ATTRIBUTES = r'(?: [\w-]+(?:="[^"]*")?)*'
_TAG = re.compile(rf"</?\w+{_ATTRIBUTES}>")
_LABELLED = re.compile(rf'<button{_ATTRIBUTES} aria-label="([^"]*)"{_ATTRIBUTES}>(.*?)</button>')


@cache
def _named_as_it_reads(label, inside):
    """Voice control finds a button by the words on it, so its label must hold them in a row."""
    name, shown = (
        " ".join(re.findall(r"\w+", unescape(text).lower()))
        for text in (label, _TAG.sub("", inside))
    )
    return f" {shown} " in f" {name} " or not shown


class FakePage:
    def __init__(self, fragment="", features=()):
        self.regions, self.marks, self.prepared = {}, {}, {}
        self.announced, self.downloads, self.copied, self.timers, self.asked = [], [], [], [], []
        self.hash, self.features = fragment, features
        self.catching_back, self.kept = False, ""
        self.offered = []

    def draw(self, regions):
        self.regions |= regions
        for html in regions.values():
            for label, inside in _LABELLED.findall(html):
                assert _named_as_it_reads(label, inside), (label, inside)

    def prepare(self, regions):
        self.prepared = regions

    def mark(self, name, value):
        self.marks[name] = value

    def announce(self, sentence):
        self.announced.append(sentence)

    def report(self, fault):
        raise AssertionError(fault)

    def catch_back(self, wanted):
        self.catching_back = wanted

    def later(self, milliseconds, callback):
        self.timers.append(callback)

    def address(self):
        return "https://example.org/tableside/"

    def fragment(self):
        return self.hash

    def clear_fragment(self):
        self.hash = self.kept

    def keep_in_address(self, fragment):
        self.kept = fragment
        if self.hash[:1] in ("", "k"):
            self.hash = fragment

    def utc_offset(self, moment):
        return 3_600

    def has(self, feature):
        return feature in self.features

    def download(self, name, text, media_type):
        self.downloads.append((name, text))

    def share_file(self, name, text, media_type, done):
        self.offered.append((name, text, done))

    def copy(self, text, done):
        self.copied.append(text)
        self.timers.append(lambda: done(True))

    def __getattr__(self, request):
        """Requests with no answer, such as `print` or `keep_awake`, are only noted."""
        return lambda *args: self.asked.append((request, *args))


class App:
    """`faces` are rolled first, in order; after them, seeded dice."""

    def __init__(self, storage=None, fragment="", features=(), now=NOW, seed=0):
        self.storage = MemoryStorage() if storage is None else storage
        self.page = FakePage(fragment, features)
        self.faces, self.now, self.chance = [], now, Random(seed)
        self._parsed = {}
        self.controller = Controller(self.page, self.storage, self._dice, self.chance, self._clock)
        self.controller.start()

    def _clock(self):
        return self.now

    def _dice(self, wanted):
        return [self.faces.pop(0) if self.faces else self.chance.randint(1, n) for _, n in wanted]

    @property
    def state(self):
        return self.controller.engine.state

    def elements(self, *regions):
        for region in regions or self.page.regions:
            html = self.page.regions[region]
            if self._parsed.get(region, (None, None))[0] is not html:
                self._parsed[region] = (html, parsed(html))
            yield from self._parsed[region][1]

    def in_front(self):
        """What can be reached: the dialog's elements if one is open."""
        return list(self.elements("dialog") if self.page.regions["dialog"] else self.elements())

    def text(self, *regions):
        tops = (each for each in self.elements(*regions) if not each.parent.tag)
        return " ".join(each.text for each in tops)

    def find(self, test_id):
        found = [each for each in self.elements() if each.attributes.get("data-testid") == test_id]
        return found[0] if found else None

    def __getitem__(self, test_id):
        found = self.find(test_id)
        assert found is not None, test_id
        return found

    def click(self, element):
        assert "disabled" not in element.attributes, element.name
        self.controller.press(*element.does, element.by)
        self.controller.tap(*element.does, element.by)

    def do(self, does):
        """Send a call as a tap would, whether or not a control offers it."""
        self.controller.tap(does[0], does[1:], does.by)

    def tap(self, *test_ids):
        for test_id in test_ids:
            self.click(self[test_id])

    def press(self, *names):
        for name in names:
            listed = [each for each in self.in_front() if each.tag == "button"]
            exact = [each for each in listed if each.name == name]
            fitting = exact or [each for each in listed if each.name.startswith(name)]
            assert fitting, (name, [each.name for each in listed])
            self.click(fitting[0])

    def field(self, label):
        front = self.in_front()
        found = next(each for each in front if each.tag == "label" and each.name.startswith(label))
        if "for" not in found.attributes:
            return next(each for each in found if each.tag == "input")
        return next(each for each in front if each.attributes.get("id") == found["for"])

    def enter(self, field, text):
        self.controller.enter(field["id"], *field.does, text, field.by)

    def type(self, label, *keystrokes):
        """Give a field each text in turn, and then leave it."""
        for text in keystrokes:
            self.enter(self.field(label), text)
        self.controller.leave(self.controller.view.typing)

    def let_time_pass(self):
        while self.page.timers:
            self.page.timers.pop(0)()

    def reloaded(self, **changes):
        return App(self.storage, **{"now": self.now, "seed": self.chance.random()} | changes)
