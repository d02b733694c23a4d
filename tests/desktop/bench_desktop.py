"""The installed program as a whole: bench_desktop.py EMPTY_WINDOW PROBE"""

import os
import random
import select
import shutil
import statistics
import sys
import time
from pathlib import Path

from Xlib import X, display

import desktop
from app import App
from game import Game
from measuring import Hands, count_wake_ups, let_rest, report, resident_mb

TWO_FRAMES_MS = 33
N_PRESSES = 300
N_LAUNCHES = 15
SCRAMBLE = "15,11/12,8,2,1/13,4/14,10,9,7,6,5,3"


class Probe:
    """The reading end of bench-probe.c."""

    def __init__(self, library: str) -> None:
        pipe = desktop.scratch_dir() / "probe"
        os.mkfifo(pipe)
        self.pipe = os.fdopen(os.open(pipe, os.O_RDWR), "rb", buffering=0)
        self.environment = {"LD_PRELOAD": os.path.abspath(library), "REVE_PROBE": str(pipe)}

    def next(self, kind: bytes) -> float:
        """When the next key or frame came, in the seconds of time.monotonic()."""
        while select.select([self.pipe], [], [], desktop.PATIENCE)[0]:
            found, microseconds = self.pipe.readline().split()
            if found == kind:
                return int(microseconds) / 1e6
        raise AssertionError(f"No {kind.decode()} came")

    def forget(self) -> None:
        while select.select([self.pipe], [], [], 0)[0]:
            self.pipe.readline()


def measure_launch(empty_window: str, probe: Probe) -> bool:
    game = Game("--puzzle", SCRAMBLE).wait_until_open()
    game.move_by_keys((2, 1), (2, 3), (1, 3))
    game.find("Peg 3: disks 13, 4, 2, 1")
    game.quit()

    times: tuple[list[float], list[float]] = [], []
    sizes = [0.0, 0.0]
    for turn in range(N_LAUNCHES):
        for index, command in enumerate(([os.path.abspath(empty_window)], None)):
            probe.forget()
            began = time.monotonic()
            app = App(command=command, home=game.home, GTK_A11Y="none", **probe.environment)
            times[index].append((probe.next(b"frame") - began) * 1000)
            if turn == 0:
                let_rest(app)
                sizes[index] = resident_mb(app)
            desktop.stop(app.process)

    empty, ours = statistics.median(times[0]), statistics.median(times[1])
    return all([
        report("launch to first frame, 15 disks restored",
               f"{ours / empty:.2f} × ({ours:.0f} ms against {empty:.0f})", "≤ 1.25 ×",
               ours <= 1.25 * empty),
        report("resident memory at rest",
               f"{sizes[1] - sizes[0]:+.1f} MB ({sizes[1]:.1f} against {sizes[0]:.1f})", "≤ +20 MB",
               sizes[1] <= sizes[0] + 20),
    ])


def time_to_map(home: Path, command: list[str] | None) -> float:
    """From the spawn until the window manager has shown a window, in ms."""
    screen = display.Display()
    screen.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask)
    screen.sync()
    began = time.monotonic()
    app = App(command=command, home=home, GTK_A11Y="none", G_DEBUG="")
    while not screen.pending_events() or screen.next_event().type != X.MapNotify:
        if not screen.pending_events():
            assert select.select([screen], [], [], desktop.PATIENCE)[0], "No window was mapped"
    elapsed = (time.monotonic() - began) * 1000
    desktop.stop(app.process)
    screen.close()
    return elapsed


def measure_against_chess() -> bool:
    chess = shutil.which("gnome-chess", path=os.environ["PATH"] + ":/usr/games")
    if not chess:
        print("Install gnome-chess to compare the launch with it")
        return True

    home = desktop.scratch_dir()
    turns = [(time_to_map(home, [chess]), time_to_map(home, None)) for _ in range(N_LAUNCHES)]
    theirs = statistics.median(turn[0] for turn in turns)
    ours = statistics.median(turn[1] for turn in turns)
    return report("launch to a mapped window, over GNOME Chess",
                  f"{ours / theirs:.2f} × ({ours:.0f} ms against {theirs:.0f})", "≤ 1.0 ×",
                  ours <= theirs)


def measure_idle() -> bool:
    game = Game("--disks", "8").wait_until_open()
    time.sleep(20)  # GLib ends its spare threads after 15 s.
    untouched = count_wake_ups(game, 10)
    game.move_by_keys((1, 2))
    time.sleep(5.5)  # Between two ticks, or one at each end of the ten seconds would be counted.
    timed = count_wake_ups(game, 10)
    game.quit()
    return all([
        report("wake-ups of an idle window in 10 s", str(untouched), "0", untouched == 0),
        report("the same, with the clock running", str(timed), "≤ 10", timed <= 10),
    ])


def time_press(probe: Probe, hands: Hands, key: str) -> float:
    probe.forget()
    began = time.monotonic()
    hands.press(key)
    probe.next(b"key")
    return (probe.next(b"frame") - began) * 1000


def time_presses_while_searching(game: Game, probe: Probe, hands: Hands, seed: int) -> list[float]:
    """Lifts a disk and puts it back, for as long as the search of one large scramble lasts."""
    puzzle = desktop.run(desktop.prefix() / "bin/reve-cli", "scramble", "--disks=27",
                         f"--seed={seed}").strip()
    game.launch_again("--puzzle", puzzle)
    game.expect(puzzle.split(":")[0])
    peg = next(str(n) for n, disks in enumerate(game.position().split("/"), 1) if disks)
    game.button("Search Longer").act()

    chance = random.Random(seed)
    delays: list[float] = []
    while len(delays) < N_PRESSES:
        batch = []
        for _ in range(10):
            time.sleep(chance.uniform(0.1, 0.3))
            batch.append(time_press(probe, hands, peg))
        if not game.look_for("Stop.*"):
            break
        delays += batch
    return delays


def measure_keys(probe: Probe, hands: Hands) -> bool:
    game = Game(**probe.environment).wait_until_open()
    delays: list[float] = []
    for seed in range(1, 100):
        if len(delays) < N_PRESSES:
            delays += time_presses_while_searching(game, probe, hands, seed)

    game.quit()
    assert len(delays) >= N_PRESSES, "The searches ended too soon to be measured"
    slow = statistics.quantiles(delays, n=100, method="inclusive")[-1]
    return report("key press to its frame, while searching",
                  f"99% within {slow:.1f} ms (median {statistics.median(delays):.1f})",
                  f"≤ {TWO_FRAMES_MS} ms", slow <= TWO_FRAMES_MS)


def main(empty_window: str, library: str) -> None:
    probe = Probe(library)
    sys.exit(not all([measure_launch(empty_window, probe), measure_against_chess(),
                      measure_idle(), measure_keys(probe, Hands())]))


if __name__ == "__main__":
    main(*sys.argv[1:])
