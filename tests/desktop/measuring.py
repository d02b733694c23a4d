"""What the benchmarks of the installed program share."""

import re
import time
from pathlib import Path

from Xlib import X, XK, display
from Xlib.ext import xtest

import desktop
from app import App

MODIFIERS = {"ctrl": "Control_L", "shift": "Shift_L", "alt": "Alt_L"}


def report(what: str, figure: str, target: str, met: bool) -> bool:
    print(f"{what:44} {figure:44} target {target:18} {'met' if met else 'MISSED'}", flush=True)
    return met


class Hands:
    """The pointer and keyboard, without the cost of starting xdotool."""

    def __init__(self) -> None:
        self.screen = display.Display()

    def send(self, kind: int, detail: int = 0, **place: int) -> None:
        xtest.fake_input(self.screen, kind, detail, **place)
        self.screen.sync()

    def active_window(self) -> int:
        name = self.screen.intern_atom("_NET_ACTIVE_WINDOW")
        return self.screen.screen().root.get_full_property(name, X.AnyPropertyType).value[0]

    def press(self, chord: str) -> None:
        keys = [MODIFIERS.get(key, key) for key in chord.split("+")]
        codes = [self.screen.keysym_to_keycode(XK.string_to_keysym(key)) for key in keys]
        for code in codes:
            self.send(X.KeyPress, code)
        for code in reversed(codes):
            self.send(X.KeyRelease, code)


def resident_mb(app: App) -> float:
    status = Path(f"/proc/{app.process.pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1024


def count_wake_ups(app: App, seconds: float) -> int:
    def switches() -> dict[str, int]:
        return {task.name: sum(map(int, re.findall(r"ctxt_switches:\s*(\d+)",
                                                   (task / "status").read_text())))
                for task in Path(f"/proc/{app.process.pid}/task").iterdir()}

    before = switches()
    time.sleep(seconds)
    return sum(count - before.get(task, 0) for task, count in switches().items())


def let_rest(app: App) -> None:
    desktop.wait_for(lambda: count_wake_ups(app, 2) <= 8, "the program to come to rest")
