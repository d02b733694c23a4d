"""Random real clicks, drags, keys and resizes: bench_monkey.py [ACTIONS [SEED]]

A warning or a crash ends it at once. Memory is compared on the same small game, after a fifth of
the actions, by when every cache has filled, and after all of them.
"""

import random
import sys
from collections.abc import Callable

from Xlib import X

import desktop
from app import App, call_bus, xdotool
from measuring import Hands, let_rest, report, resident_mb

PLAY_KEYS = [*"11223344556678hhspm", "comma", "period", "Home", "End", "Escape", "Left", "Right",
             "Down", "Down", "Up", "shift+Down", "ctrl+z", "ctrl+z", "ctrl+shift+z"]
RARE_KEYS = ["ctrl+r", "ctrl+c", "ctrl+v", "F9", "alt+2", "alt+3", *["alt+1"] * 8]
WINDOW_KEYS = ["ctrl+n", "ctrl+n", "ctrl+n", "ctrl+e", "F1", "ctrl+shift+slash"]

# The header bar is out of bounds: its buttons close the window, and its menu opens files.
TOP, MARGIN = 60, 12

# Less than this is within what the allocator keeps from one run to the next.
NOISE_MB = 4


class Monkey:
    def __init__(self, app: App, seed: int) -> None:
        self.app = app
        self.chance = random.Random(seed)
        self.hands = Hands()
        self.window = self.hands.screen.create_resource_object("window", int(app.window))

    def point(self) -> None:
        size = self.window.get_geometry()
        corner = self.hands.screen.screen().root.translate_coords(self.window, 0, 0)
        self.hands.send(X.MotionNotify,
                        x=corner.x + self.chance.randrange(MARGIN, size.width - MARGIN),
                        y=corner.y + self.chance.randrange(TOP, size.height - MARGIN))

    def press_key(self) -> None:
        self.hands.press(self.chance.choice(PLAY_KEYS))

    def press_rare_key(self) -> None:
        self.hands.press(self.chance.choice(RARE_KEYS))

    def click(self, button: int = 1) -> None:
        self.point()
        self.hands.send(X.ButtonPress, button)
        self.hands.send(X.ButtonRelease, button)

    def scroll(self) -> None:
        self.click(self.chance.choice([4, 5, 5]))

    def drag(self) -> None:
        self.point()
        self.hands.send(X.ButtonPress, 1)
        self.point()
        if self.chance.random() < 0.3:
            self.press_key()
        self.hands.send(X.ButtonRelease, 1)

    def resize(self) -> None:
        self.window.configure(width=self.chance.randint(360, 1400),
                              height=self.chance.randint(360, 900))
        self.hands.screen.sync()

    def start_game(self) -> None:
        n_pegs = self.chance.randint(3, 8)
        n_disks = self.chance.randint(1, self.chance.choice([6, 6, 20 if n_pegs == 3 else 64]))
        rules = self.chance.choice(["free", "free", "row", "cycle", "star"])
        self.app.launch_again("--pegs", n_pegs, "--rules", rules,
                              "--disks", n_disks if rules == "free" else min(n_disks, 6))

    def open_window(self) -> None:
        self.hands.press(self.chance.choice(WINDOW_KEYS))

    def catch_up(self) -> None:
        """Waits for the program to answer, and closes any other window that it has opened."""
        call_bus(desktop.app_id(), "/" + desktop.app_id().replace(".", "/"), "org.gtk.Actions",
                 "List")
        desktop.wait_for(self.return_to_window, "the main window to be active")

    def return_to_window(self) -> bool:
        assert self.app.process.poll() is None
        active = self.hands.active_window()
        if active == X.NONE:  # Openbox at times leaves the focus with no window.
            xdotool("windowactivate", self.window.id)
        elif active != self.window.id:
            self.hands.press("Escape")
        return active == self.window.id

    def act(self, count: int) -> None:
        weights: dict[Callable, int] = {
            self.press_key: 600, self.click: 220, self.drag: 100, self.scroll: 40,
            self.press_rare_key: 25, self.resize: 8, self.start_game: 5, self.open_window: 2,
        }
        for action in self.chance.choices(list(weights), list(weights.values()), k=count):
            action()
            self.catch_up()

    def memory_at_rest(self) -> float:
        self.window.configure(width=1100, height=680)
        self.hands.press("Escape")
        for n_disks in (4, 5):  # Twice, since the previous game is kept.
            self.app.launch_again("--disks", n_disks)
            self.hands.press("alt+1")
            self.hands.press("1")
            self.hands.press("2")
        let_rest(self.app)
        return resident_mb(self.app)


def main() -> None:
    n_actions = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
    app = App(GTK_A11Y="none")
    try:
        app.window = app.wait_for(app.active_window, "the window")
        monkey = Monkey(app, int(sys.argv[2]) if len(sys.argv) > 2 else 1)
        sizes = []
        for fifth in range(1, 6):
            monkey.act(n_actions // 5)
            sizes.append(monkey.memory_at_rest())
            print(f"{n_actions // 5 * fifth:,} actions: {sizes[-1]:.1f} MB", flush=True)
    finally:
        app.quit()

    sys.exit(not report(f"{n_actions:,} random actions, with no warning",
                        "MB after each fifth: " + ", ".join(f"{size:.0f}" for size in sizes),
                        f"growth < {NOISE_MB} MB", sizes[-1] - sizes[0] < NOISE_MB))


main()
