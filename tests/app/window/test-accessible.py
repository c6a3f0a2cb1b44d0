#!/usr/bin/python3
"""Reads the program over AT-SPI, as a screen reader does, and fails on a control without a name.

Usage: tests/app/headless tests/app/window/test-accessible.py build/ferryman"""

import contextlib
import os
import re
import subprocess
import sys
import time
import unittest
from collections.abc import Callable, Iterator
from typing import TypeVar

# Warnings are fatal in the program, but libatspi warns that GTK 4 offers it no cache.
PROGRAM_ENVIRONMENT = dict(os.environ, GTK_A11Y="atspi")
os.environ.pop("G_DEBUG", None)

import pyatspi
from gi.repository import Gio, GLib
from pyatspi import Accessible

T = TypeVar("T")

PATIENCE_SECONDS = 60
CONTROLS = {
    "check box", "check menu item", "combo box", "entry", "image", "list item", "menu item",
    "page tab", "push button", "radio button", "radio menu item", "slider", "spin button", "table",
    "text", "toggle button",
}
DIALOGS = [
    "check-answer", "mark-class", "watch-search", "automaton", "explain", "sweep", "surprise",
    "improve",
    "show-help-overlay", "app.about",
]
SUBJECTS = ["graph", "data", "animation", "step", "storyboard", "worksheet", "page", "exercise"]
MENUS = [
    "Main Menu", "Design", "Teach", "Export", "Graph Options", "Speed", "Add Actor", "Picture",
    "Follows n", "Who is kept",
]
NAMELESS_PROGRAM = """
import gi
gi.require_version("Gtk", "4.0")
from gi.repository import GLib, Gtk
GLib.set_prgname("nameless")
Gtk.Window(child=Gtk.Button(icon_name="edit-undo-symbolic")).present()
GLib.MainLoop().run()
"""


def wait_for(look: Callable[[], T]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            if found := look():
                return found
        except (GLib.Error, IndexError):
            pass  # A widget went away as it was being read.
        time.sleep(0.05)
    raise TimeoutError("Waited in vain")


def walk(node: Accessible) -> Iterator[Accessible]:
    yield node
    for index in range(node.childCount):
        if (child := node.getChildAtIndex(index)) is not None:
            yield from walk(child)


def find_all(root: Accessible, role: str, name: str) -> Iterator[Accessible]:
    return (node for node in walk(root) if node.name == name and node.getRoleName() == role)


def find(root: Accessible, role: str, name: str) -> Accessible:
    return wait_for(lambda: next(find_all(root, role, name), None))


def click(node: Accessible) -> None:
    node.queryAction().doAction(0)


def is_control(node: Accessible) -> bool:
    role = node.getRoleName()
    return role in CONTROLS and node.getState().contains(pyatspi.STATE_FOCUSABLE)


def has_name(node: Accessible) -> bool:
    """GTK falls back on the name of a widget's type. A row is read out by the labels in it."""
    if node.getRoleName() == "list item" and any(
        part.getRoleName() == "label" and part.name for part in walk(node)
    ):
        return True
    return not re.fullmatch(r"\s*|((Gtk|Adw|Fm)[A-Z]\w+ ?)+", node.name)


def locate(node: Accessible) -> str:
    here = f"{node.getRoleName()} “{node.name}”"
    if node.parent is None or node.getRoleName() == "application":
        return here
    return locate(node.parent) + (f" > {here}" if node.name or is_control(node) else "")


def list_unnamed(root: Accessible) -> list[str]:
    controls = wait_for(lambda: [(node, has_name(node)) for node in walk(root) if is_control(node)])
    return [locate(node) for node, is_named in controls if not is_named]


def activate(action: str, *targets: str) -> None:
    path = "/app/ferryman/Ferryman" + ("" if action.startswith("app.") else "/window/1")
    action = action.removeprefix("app.")
    actions = ("app.ferryman.Ferryman", path, "org.gtk.Actions")
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)

    def call(method: str, arguments: GLib.Variant) -> tuple:
        return bus.call_sync(*actions, method, arguments, None, 0, PATIENCE_SECONDS * 1000).unpack()

    wait_for(lambda: call("Describe", GLib.Variant("(s)", [action]))[0][0])
    parameter = [GLib.Variant("s", target) for target in targets]
    call("Activate", GLib.Variant("(sava{sv})", [action, parameter, {}]))


@contextlib.contextmanager
def run(name: str, *command: str) -> Iterator[Accessible]:
    desktop = pyatspi.Registry.getDesktop(0)
    with subprocess.Popen(command, env=PROGRAM_ENVIRONMENT) as process:
        try:
            yield wait_for(lambda: [app for app in desktop if app and app.name == name])[0]
            assert process.poll() is None, f"{name} has ended"
        finally:
            process.terminate()


class AccessibleTest(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls) -> None:
        pyatspi.setTimeout(PATIENCE_SECONDS * 1000, PATIENCE_SECONDS * 1000)
        cls.application = cls.enterClassContext(run("ferryman", sys.argv[1]))
        cls.window = wait_for(lambda: list(cls.application))[0]
        cls.close(wait_for(lambda: list(cls.application)[1:])[0])  # the gallery of a first start

    def check_dialog(self, action: str, *targets: str) -> None:
        activate(action, *targets)
        dialog = wait_for(lambda: list(self.application)[1:])[0]
        with self.subTest(action=action, targets=targets):
            self.assertEqual(list_unnamed(dialog), [])
        self.close(dialog)

    @classmethod
    def close(cls, dialog: Accessible) -> None:
        actions = dialog.queryAction()
        names = [actions.getName(index) for index in range(actions.nActions)]
        actions.doAction(names.index("window.close"))
        wait_for(lambda: cls.application.childCount == 1)

    def test_a_nameless_button_is_caught(self) -> None:
        with run("nameless", sys.executable, "-c", NAMELESS_PROGRAM) as application:
            self.assertEqual(len(list_unnamed(application)), 1)

    def test_dialogs(self) -> None:
        for action in DIALOGS:
            self.check_dialog(action)
        for page in "play", "design", "teach":
            self.check_dialog("gallery", page)
        for subject in SUBJECTS:
            self.check_dialog("export", subject)
        self.check_dialog("open-uri", "file:///no/such.river")

    def test_pins(self) -> None:
        activate("pin")
        find(self.window, "push button", "Remove Pin 1")
        self.assertEqual(list_unnamed(self.window), [])

    def test_readings(self) -> None:
        activate("check-answer")
        dialog = wait_for(lambda: list(self.application)[1:])[0]
        answer = find(dialog, "text", "Answer").queryEditableText()
        answer.setTextContents("A lion and a wildebeest cross\nOne comes back\n2 lions cross")
        find(dialog, "image", "Line 1: 1W1L >")
        find(dialog, "check box", "Line 2: < 1L")
        self.assertEqual(list_unnamed(dialog), [])
        answer.setTextContents("2 zebras")
        find(dialog, "label", "not understood")
        self.assertEqual(list_unnamed(dialog), [])
        self.close(dialog)

    def test_menus(self) -> None:
        for name in MENUS:
            menu_button = find(self.window, "push button", name)
            if "button" not in menu_button[0].getRoleName():  # its label names the part within
                menu_button = menu_button.parent
            click(menu_button[0])
            wait_for(lambda: len([node for node in walk(menu_button) if is_control(node)]) > 1)
            with self.subTest(menu=name):
                self.assertEqual(list_unnamed(menu_button), [])
            click(menu_button[0])

    def test_scene_and_graph_say_where_everyone_is(self) -> None:
        views = [find(self.window, "image", name) for name in ("River Scene", "State Graph")]
        for button, bank in ("Last Step", "east"), ("First Step", "west"):
            click(find(self.window, "push button", button))
            for view in views:
                wait_for(lambda: f"3 wildebeest and 3 lions are on the {bank}" in view.description)

    def test_window(self) -> None:
        """The tree has the pages that are out of sight too, such as the text and Play's buttons."""
        for button in list(find_all(self.window, "push button", "Details")):
            click(button)
        find(self.window, "push button", "Move Up")
        click(find(self.window, "push button", "Play"))
        self.assertEqual(list_unnamed(self.window), [])
        click(find(self.window, "push button", "Let’s Play!"))
        click(find(self.window, "push button", "Hint"))
        scene = find(self.window, "image", "River Scene")
        wait_for(lambda: scene.description.startswith("Think about"))
        self.assertEqual(list_unnamed(self.window), [])
        click(find(self.window, "push button", "Leave the Game"))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1], verbosity=2, warnings="ignore")
