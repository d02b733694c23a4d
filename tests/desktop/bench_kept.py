"""What kept games add to the launch: bench_kept.py PROBE"""

import statistics
import sys
import time

import desktop
from app import App
from bench_desktop import Probe
from game import Game
from measuring import report
from saving import data_folder

N_GAMES = 1000
N_TURNS = 31


def main(library: str) -> None:
    probe = Probe(library)
    game = Game("--disks", "8").wait_until_open()
    game.move_by_keys(*[(1, 2), (2, 1)] * 20, (1, 4))
    game.expect("8,7,6,5,4,3,2///1")
    game.quit()

    text = next(data_folder(game.home).glob("games/*.reve")).read_text()
    homes = game.home, desktop.scratch_dir()
    (data_folder(homes[1]) / "games").mkdir(parents=True)
    for number in range(N_GAMES + 1):
        (data_folder(homes[1]) / f"games/{number}.reve").write_text(text)

    times: tuple[list[float], list[float]] = [], []
    for _ in range(N_TURNS):
        for home, series in zip(homes, times):
            probe.forget()
            began = time.monotonic()
            app = App(home=home, GTK_A11Y="none", **probe.environment)
            series.append((probe.next(b"frame") - began) * 1000)
            desktop.stop(app.process)

    none, many = statistics.median(times[0]), statistics.median(times[1])
    sys.exit(not report("launch with 1,000 kept games, over launch with none",
                        f"{many / none:.2f} × ({many:.0f} ms against {none:.0f})", "≤ 1.05 ×",
                        many <= 1.05 * none))


main(*sys.argv[1:])
