"""The Puzzles page: levels won by real input, and stars that outlast a kill."""

import json
import re
import time

import desktop
from desktop import run
from game import Game, GameTest
from saving import WITH_CHOOSER, fill_in_file_name, holds


def open_puzzles(game: Game) -> None:
    game.press("alt+3")
    game.find(r"Level 1\.1, .*", "push button")


def ask_cli(*arguments: str) -> str:
    return run(desktop.prefix() / "bin/reve-cli", *arguments).strip()


def transfer(game: Game, item: str, path: object, button: str) -> None:
    game.click(game.find("Export or Import Progress"))
    game.find(f"_?{item} Progress…", "menu item").act()
    game.wait_for_window()
    fill_in_file_name(game, path, button)
    game.press("Return")


class Puzzles(GameTest):
    def test_stars_won_by_real_input_outlast_a_kill(self) -> None:
        game = Game().wait_until_open()
        self.addCleanup(game.process.kill)
        open_puzzles(game)
        game.click(game.find(r"Level 1\.1, 0 stars, next to play", "push button"))
        game.expect("1//")
        game.move_by_drag(1, 3)

        game.click(game.button("Next Puzzle"))
        game.expect("2/1/")
        game.move_by_clicks((2, 1), (1, 2), (1, 3), (2, 3))
        game.expect("//2,1")

        records = game.home / ".local/share/reve/records.txt"
        game.wait_for(lambda: records.exists() and "level 1.2" in records.read_text(), "the stars")
        game.process.kill()
        game.process.wait()

        game = self.start(home=game.home)
        open_puzzles(game)
        game.find(r"Level 1\.1, 3 stars", "push button")
        game.find(r"Level 1\.2, 1 star", "push button")
        game.find(r"Level 1\.3, 0 stars, next to play", "push button")

    def test_enter_plays_the_next_level(self) -> None:
        game = self.start()
        open_puzzles(game)
        game.press("Return")
        game.expect("1//")
        game.move_by_keys((1, 3))
        game.expect("//1")
        game.press("alt+3")
        game.find(r"Play Level 1\.2", "push button")
        game.press("Return")
        game.expect("2/1/")

    def test_todays_puzzle_is_won_and_its_result_copied(self) -> None:
        game = self.start()
        answer = json.loads(ask_cli("solve", "--format", "json", "--puzzle",
                                    ask_cli("scramble", "--daily", "today")))
        open_puzzles(game)
        game.click(game.button("Play: Today’s Puzzle"))
        game.expect(answer["start"])
        game.move_by_keys(*(move[1:] for move in answer["moves"]))
        game.expect(answer["goal"])

        par = answer["length"]
        result = re.compile(rf"^Reve’s Puzzle [-\d]{{10}} ★★★ {par} moves, par {par}"
                            r"(, first try without help)?$")
        # Until the last disk lands, the only such button is the one on the hidden Puzzles page.
        game.find(f"Solved in {par} moves", "label")
        game.click(game.button("Copy Result"))
        game.button("Copied")
        self.assertRegex(run("xclip", "-selection", "clipboard", "-out"), result)

        game.press("ctrl+c", "ctrl+r")
        open_puzzles(game)
        # The box that GTK 4.22 reports for this round button does not overlap it.
        copy = game.button("Copy Result")
        if game.misplaces_boxes():
            copy.act()
        else:
            game.click(copy)
        game.find("(?s).*Copied the result")
        self.assertRegex(run("xclip", "-selection", "clipboard", "-out"), result)

    def test_progress_travels_to_another_computer(self) -> None:
        game = self.start("--level", "1.1", **WITH_CHOOSER)
        path = game.home / "progress.txt"
        game.move_by_keys((1, 3))
        game.expect("//1")
        game.launch_again("--level", "1.7")
        game.expect("3,2,1//")
        game.move_by_keys((1, 2))
        open_puzzles(game)
        transfer(game, "Export", path, "Save")
        game.wait_for(lambda: holds(path, "finish level 1.1"), "the export")
        game.quit()

        game = self.start(**WITH_CHOOSER)
        cut = game.home / "cut.txt"
        cut.write_text(path.read_text().removesuffix("end\n"))
        open_puzzles(game)
        transfer(game, "Import", cut, "Open")
        game.find(r"Line \d+: The file is cut short")
        game.find(r"Level 1\.1, 0 stars.*", "push button")
        game.close_window()
        transfer(game, "Import", path, "Open")
        game.find(r"Level 1\.1, 3 stars", "push button")
        game.find(r"Level 1\.7, 0 stars, in progress", "push button").act()
        game.expect("3,2/1/")

    def test_the_page_follows_midnight(self) -> None:
        """In a time zone in which the day ends a few seconds from now."""
        offset = (-int(time.time()) - 10) % 86400
        zone = f"TEST-{offset // 3600}:{offset // 60 % 60:02}:{offset % 60:02}"
        tomorrow = time.gmtime(time.time() + offset + 60)
        game = self.start(TZ=zone)
        open_puzzles(game)
        day = game.find(f"{tomorrow.tm_mday} {time.strftime('%B %Y', tomorrow)}, 0 stars")
        game.wait_for(lambda: day.has("sensitive"), "the new day")
        game.click(game.button("Play: Today’s Puzzle"))
        date = time.strftime("%F", tomorrow)
        game.expect(ask_cli("scramble", "--daily", date).partition(":")[0].partition("@")[0])


desktop.main()
