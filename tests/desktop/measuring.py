"""What the benchmarks of the installed program share."""

import contextlib
import re
import time
from pathlib import Path

from Xlib import X, XK, display
from Xlib.ext import xtest

import desktop
from app import App

MODIFIERS = {"ctrl": "Control_L", "shift": "Shift_L", "alt": "Alt_L"}
BURST_SECONDS = 0.25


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
    """Drawing one frame takes dozens of context switches, so those of one burst count as one."""
    def switches() -> list[str]:
        with contextlib.suppress(OSError):  # A thread has just ended.
            return [count for status in Path(f"/proc/{app.process.pid}/task").glob("*/status")
                    for count in re.findall(r"ctxt_switches:\s*(\d+)", status.read_text())]
        return []

    n_wake_ups = 0
    before = switches()
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        time.sleep(0.01)
        if switches() != before:
            n_wake_ups += 1
            time.sleep(BURST_SECONDS)
            before = switches()
    return n_wake_ups


def let_rest(app: App) -> None:
    """Until nothing but the clock stirs."""
    desktop.wait_for(lambda: count_wake_ups(app, 3) <= 4, "the program to come to rest")
