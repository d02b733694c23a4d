"""The running program as a user meets it: through the pointer, the keyboard and a screen reader."""

import functools
import os
import re
import signal
import subprocess
import time
from pathlib import Path

from gi.repository import Gio, GLib

import desktop
from desktop import run, wait_for

REGISTRY = "org.a11y.atspi.Registry"

# What GTK draws round a window, left and right together, where it cannot draw a shadow.
BORDER = 10

# A peg is a button too, but a taller one.
TALLEST_BUTTON = 60


def call_bus(name, path, interface, method, arguments=None):
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    return bus.call_sync(name, path, interface, method, arguments, None, 0,
                         int(desktop.PATIENCE * 1000)).unpack()


def is_on_bus(name):
    return call_bus("org.freedesktop.DBus", "/", "org.freedesktop.DBus", "NameHasOwner",
                    GLib.Variant("(s)", [name]))[0]


@functools.cache
def start_desktop():
    """Starts the window manager and the accessibility registry. Returns the pyatspi module."""
    home = desktop.scratch_dir()
    os.environ["AT_SPI_BUS_ADDRESS"] = os.environ["DBUS_SESSION_BUS_ADDRESS"]
    desktop.start_service("openbox", "--startup", f"touch {home}/managed",
                          env=desktop.user_environment(home))
    desktop.start_service(next(Path("/usr").glob("lib*/at-spi2-registryd")))
    wait_for((home / "managed").exists, "the window manager")
    wait_for(lambda: is_on_bus(REGISTRY), "the accessibility registry")

    # GTK offers its cache of objects late, and the library would complain of that at each launch.
    GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *_: None)
    import pyatspi  # It connects to the registry as it is imported.
    pyatspi.setTimeout(int(desktop.PATIENCE * 1000), int(desktop.PATIENCE * 1000))
    return pyatspi


def xdotool(*words):
    return run("xdotool", *words).strip()


class Node:
    """An object in the accessibility tree. Its name and role are those it had when it was found."""

    def __init__(self, accessible, parent=None):
        self.accessible = accessible
        self.parent = parent
        self.name = accessible.name or ""
        self.role = accessible.getRoleName()

    def __repr__(self):
        return f"{self.role} {self.name!r}"

    def has(self, state):
        return state in (each.value_nick for each in self.accessible.getState().get_states())

    def is_named(self):
        """For want of a name, GTK 4.8 gives a class's, or a label with its mnemonic's mark."""
        mark = "" if self.role == "label" else "|_"  # Code has underscores of its own.
        return re.search(r"^$|^(Gtk|Adw|Reve)[A-Z]" + mark, self.name) is None

    def box(self):
        """x, y, width and height in its window."""
        return tuple(self.accessible.queryComponent().getExtents(start_desktop().WINDOW_COORDS))

    def is_at_rest(self):
        before = self.box()
        time.sleep(0.1)
        return self.box() == before

    def ancestors(self):
        return [self.parent, *self.parent.ancestors()] if self.parent else []

    def act(self):
        """What a screen reader does to press it."""
        assert self.accessible.queryAction().doAction(0), f"{self} refused its action"

    def children(self):
        """None, if it vanishes meanwhile."""
        try:
            return [Node(child, self) for child in self.accessible if child is not None]
        except (GLib.Error, IndexError):
            return []

    def dialog(self, depth=3):
        """The topmost that lies inside this window, or None."""
        for child in reversed(self.children() if depth else []):
            if found := child if child.role in ("dialog", "alert") else child.dialog(depth - 1):
                return found
        return None

    def walk(self):
        yield self
        for child in self.children():
            yield from child.walk()


class Listener:
    """Follows the focus and the news, as a screen reader does."""

    EVENTS = ("object:state-changed:focused", "object:property-change:accessible-description",
              "object:announcement")

    def __init__(self):
        self.events: list = []
        start_desktop().Registry.registerEventListener(self.events.append, *self.EVENTS)

    def close(self):
        start_desktop().Registry.deregisterEventListener(self.events.append, *self.EVENTS)

    def hear(self):
        while GLib.MainContext.default().iteration(False):
            pass
        return self.events

    def focused(self):
        """The objects that have had the focus, in order."""
        return [event.source for event in self.hear() if "focused" in event.type and event.detail1]

    def news(self):
        return [event.any_data for event in self.hear() if "focused" not in event.type]


class App:
    def __init__(self, *arguments, home=None, command=None, font="Cantarell 11", **environment):
        self.atspi = start_desktop()
        self.home = home or desktop.scratch_dir()
        self.environment = desktop.user_environment(self.home, **environment)
        self.log = self.home / "log"
        settings = self.home / ".config/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text(f"[Settings]\ngtk-font-name={font}\n")
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*(command or [desktop.prefix() / "bin/reve"]), *arguments],
                env=self.environment, cwd=self.home, stdout=log, stderr=log)

    def wait_until_drawn(self):
        self.root = self.wait_for(self._find_root, "the program to join the accessibility tree")
        self.wait_for(lambda: any(node.has("focusable") and node.box()[2] > 0
                                  for node in self.nodes()), "a control to be laid out")

    def wait_until_open(self):
        self.wait_until_drawn()
        self.front()
        self.window = self.wait_for(self.x_window, "the window")
        return self

    def _find_root(self):
        try:
            return next((Node(each) for each in self.atspi.Registry.getDesktop(0)
                         if each and each.get_process_id() == self.process.pid), None)
        except (GLib.Error, IndexError):
            return None

    def wait_for(self, condition, what):
        def check():
            if self.process.poll() is not None:
                raise AssertionError(f"The program ended with {self.process.returncode} before "
                                     f"{what}:\n{self.log.read_text()}")
            return condition()

        return wait_for(check, lambda: f"{what} in:\n{self.describe()}")

    def launch_again(self, *arguments):
        """A second launch, which hands its arguments to the first and ends."""
        run(desktop.prefix() / "bin/reve", *arguments, env=self.environment, cwd=self.home)

    def quit(self, how=signal.SIGTERM):
        """Ends the program, unless `how` is None, and checks that it had nothing to complain of."""
        if how is not None:
            self.process.send_signal(how)
        try:
            status = self.process.wait(desktop.PATIENCE)
        finally:
            self.process.kill()
        log = self.log.read_text()
        assert status == 0 and not log, f"The program ended with {status}:\n{log}"

    # What a screen reader knows

    def nodes(self):
        return self.root.walk()

    def describe(self):
        if not hasattr(self, "root"):
            return self.log.read_text()
        return "\n".join("  " * len(node.ancestors()) + repr(node) for node in self.nodes())

    def look_for(self, pattern, role=None):
        """The first object whose whole name matches, or None."""
        return next((node for node in self.nodes()
                     if re.fullmatch(pattern, node.name, re.S) and role in (None, node.role)), None)

    def find(self, pattern, role=None):
        return self.wait_for(lambda: self.look_for(pattern, role), f"{role or 'any'} {pattern!r}")

    def wait_until_gone(self, pattern, role=None):
        self.wait_for(lambda: not self.look_for(pattern, role), f"{pattern!r} to go")

    # Windows

    def x_window(self):
        done = subprocess.run(["xdotool", "getactivewindow"], capture_output=True, text=True)
        return done.stdout.strip()

    def active_window(self):
        """Tells one window from another. A dialog counts as one even if it lies inside another."""
        window = self.x_window()
        frame = self._active_frame() if window and hasattr(self, "root") else None
        dialog = frame and frame.dialog()
        return f"{window} {dialog.accessible.path}" if dialog else window

    def open_window(self, *keys):
        """Presses keys that bring another window to the front."""
        self.press(*keys)
        self.wait_for_window()

    def wait_for_window(self):
        self.wait_for(lambda: self.active_window() not in ("", self.window), "another window")

    def close_window(self, key="Escape"):
        self.press(key)
        self.wait_for(lambda: self.active_window() == self.window, "the main window")

    def _active_frame(self):
        try:
            return next((window for window in self.root.children() if window.has("active")), None)
        except GLib.Error:
            return None

    def frame(self):
        """The active window, as an object of the tree."""
        return self.wait_for(self._active_frame, "an active window")

    def front(self):
        """That, or the dialog that lies inside it."""
        frame = self.frame()
        return frame.dialog() or frame

    def geometry(self, window=None):
        """x, y, width and height on the screen."""
        text = run("xwininfo", "-id", window or self.window)
        return tuple(int(re.findall(rf"{name}: +(-?\d+)", text)[0]) for name in
                     ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"))

    def resize(self, width, height):
        """The active window."""
        window = self.x_window()
        xdotool("windowsize", window, width, height)
        self.wait_for(lambda: self.geometry(window)[2:] == (width, height) and
                      0 <= width - self.frame().box()[2] <= BORDER, f"{width} × {height}")

    def screenshot(self, path):
        """Of the main window and whatever lies over it."""
        x, y, width, height = self.geometry()
        run("import", "-window", "root", "-crop", f"{width}x{height}+{x}+{y}", "+repage", path)

    # Real input

    def press(self, *keys):
        xdotool("key", "--delay", 0, *keys)

    def misplaces_boxes(self):
        """GTK 4.22 leaves out the padding of an object's ancestors, so the object really lies
        below and to the right of its box: see toolkit-faults.c."""
        return int(self.root.accessible.get_toolkit_version().split(".")[1]) >= 22

    def point_at(self, node):
        self.wait_for(lambda: node.box()[2] > 0, f"{node} to be laid out")
        if any(each.role in ("dialog", "alert") for each in node.ancestors()):
            self.wait_for(node.is_at_rest, f"the dialog of {node} to finish opening")
        left, top, _, _ = self.geometry(self.x_window())
        x, y, width, height = node.box()
        if node.role.endswith("button") and height < TALLEST_BUTTON and self.misplaces_boxes():
            xdotool("mousemove", left + x + width - 4, top + y + height - 4)
        else:
            xdotool("mousemove", left + x + width // 2, top + y + height // 2)

    def click(self, node):
        self.point_at(node)
        xdotool("click", "--delay", 0, 1)
