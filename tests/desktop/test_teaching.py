"""The Code view by keyboard and screen reader, and exports as another program sees them."""

import re
import subprocess
import sys

import desktop
from app import Listener, xdotool
from desktop import run
from game import GameTest
from saving import WITH_CHOOSER
from screens import show_code, show_section


def calls(game):
    return [node.name.partition(":")[0] for node in game.nodes()
            if node.role == "list item" and re.match(r"(hanoi|reve)\(", node.name)]


def expect_calls(game, *expected):
    game.wait_for(lambda: calls(game) == list(expected), f"the calls {expected}")


def export_to(game, path):
    """Saves what the open dialog offers."""
    dialog = game.active_window()
    game.button("Save").act()
    game.wait_for(lambda: game.active_window() not in (dialog, game.window), "the file chooser")
    game.find("Name:?", "label")
    game.press("ctrl+a")
    xdotool("type", path)
    game.close_window("Return")


class Code(GameTest):
    def test_keys_step_and_each_line_is_announced(self):
        game = self.start("--pegs", "3", "--disks", "3")
        show_code(game)
        game.press("Home")
        expect_calls(game, "hanoi(3, A, C, B)")
        listener = Listener()
        self.addCleanup(listener.close)

        game.press("F8", "F7")
        expect_calls(game, "hanoi(3, A, C, B)", "hanoi(2, A, B, C)")
        news = "In hanoi(2, A, B, C), next line: if n == 0:"
        desktop.wait_for(lambda: any(text.endswith(news) for text in listener.news()),
                         lambda: f"{news} in {listener.news()}")

        game.press("shift+F8")
        game.expect("3/2,1/")
        game.find(re.escape("hanoi(3, A, C, B): 3 of 7 moves made"))
        game.press(1, 3)
        game.expect("/2,1/3")

    def test_home_restarts_and_a_step_back_undoes_a_step_over(self):
        game = self.start("--pegs", "3", "--disks", "3")
        game.control("Code", "page tab").act()
        expect_calls(game, "hanoi(3, A, C, B)")
        game.find(r"Program; 1: def hanoi.*6: hanoi\(n - 1, spare, target, source\)")

        game.press(*["F7"] * 6)
        game.find(re.escape("hanoi(0, A, B, C)") + ".*", "list item")
        game.press("Home")
        expect_calls(game, "hanoi(3, A, C, B)")

        game.press("F8", "F8")
        game.expect("3/2,1/")
        game.press("shift+F7")
        game.expect("3,2,1//")
        expect_calls(game, "hanoi(3, A, C, B)")

    def test_it_asks_first_in_a_game_for_stars(self):
        game = self.start("--level", "1.7")
        start = game.position()
        game.control("Code", "page tab").act()
        game.wait_for_window()
        game.close_window()
        self.assertEqual(calls(game), [])

        game.control("Code", "page tab").act()
        game.wait_for_window()
        game.click([node for node in game.nodes()
                    if node.name == "Auto Solve" and node.role.endswith("button")][-1])
        game.button("Step Into")
        self.assertEqual(len(calls(game)), 1)
        self.assertIsNone(game.look_for("Pause"))
        self.assertEqual(game.position(), start)

    def test_learn_leads_to_it(self):
        game = self.start()
        show_section("Write It for Four Pegs", "Show Answer")(game)
        game.button("Step Through This").act()
        expect_calls(game, "reve(6, A, D, B, C)")
        game.find("park", "label")
        game.expect("6,5,4,3,2,1///")

    def test_the_copied_program_runs(self):
        game = self.start("--pegs", "4", "--disks", "8")
        show_code(game)
        game.find(re.escape("reve(8, A, D, B, C)") + ".*", "list item")
        game.button("Copy").act()
        game.find("Copied the whole program")
        moves = run(sys.executable, "-c", run("xclip", "-selection", "clipboard", "-o"))
        self.assertEqual(len(moves.splitlines()), 33)
        verdict = run(desktop.prefix() / "bin/reve-cli", "check", "--format", "json", "-",
                      input=moves)
        self.assertIn('"solved": true', verdict)


class Presenting(GameTest):
    def test_a_clicker_steps_through_play_and_learn(self):
        game = self.start("--pegs", "3", "--disks", "2")
        size = game.geometry()[2:]
        game.press("F11")
        game.wait_for(lambda: game.geometry()[2] > size[0], "the full screen")
        self.assertIsNone(game.look_for("Time"))

        game.press("Next", "Next")
        game.expect("2/1/")
        game.press("Prior")
        game.expect("2,1//")

        game.press("alt+2")
        game.find("Three Pegs", "heading")
        game.press(*["Next"] * 4)
        game.find("The Base Case", "heading")
        self.assertIsNone(game.look_for("Contents"))

        game.press("Escape")
        game.wait_for(lambda: game.geometry()[2:] == size, "the window's own size")

    def test_a_clicker_alone_gives_the_lesson_and_each_slide_is_read(self):
        game = self.start()
        game.press("alt+2", "F11")
        game.find("Three Pegs", "heading")
        listener = Listener()
        self.addCleanup(listener.close)

        def has_heard(words):
            return any(words in str(news) for news in listener.news())

        # By the presses that lead to them from the one before.
        for n_presses, words in [(4, "that is recursion"), (11, "at least once"),
                                 (11, "from 1 to n − 1"), (10, "Halving fails here"),
                                 (9, "k + n = 6"), (16, "Write a program"),
                                 (2, "Your program passes")]:
            game.press(*["Next"] * n_presses)
            desktop.wait_for(lambda: has_heard(words), lambda: f"{words} in {listener.news()}")

    def test_f10_opens_the_menu_at_once_and_later(self):
        game = self.start()
        game.press("F11", "F10")
        game.control("_Preferences", "menu item")
        game.press("Escape")
        game.wait_until_gone(".*", "menu")
        game.press("F10")
        game.control("_Preferences", "menu item")

    def test_the_text_grows_with_the_screen_and_by_keys(self):
        game = self.start()

        def wait_for_height(is_right):
            game.wait_for(lambda: is_right(game.button("Hint").box()[3]), "the text to change")
            return game.button("Hint").box()[3]

        usual = wait_for_height(bool)
        game.press("F11")
        large = wait_for_height(lambda height: height > usual)
        game.press(*["ctrl+minus"] * 3)
        wait_for_height(lambda height: height < large)


class Homework(GameTest):
    def test_pasted_output_is_marked_and_starts_no_game(self):
        game = self.start("--disks", "3")
        show_section("Now Write It", "Paste Output")(game)
        moves = run(desktop.prefix() / "bin/reve-cli", "solve", "--pegs", "4", "--disks", "10",
                    "--format", "csv")
        subprocess.run(["xclip", "-selection", "clipboard"], input=moves, text=True, check=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        game.press("ctrl+v")
        game.find("No route is shorter. Your program passes.")
        game.press("alt+1")
        game.expect("3,2,1///")


class Export(GameTest):
    def test_imagemagick_plays_the_animation(self):
        game = self.start("--pegs", "3", "--disks", "3", **WITH_CHOOSER)
        path = game.home / "lesson.gif"
        show_code(game)
        game.open_window("ctrl+e")
        game.find("An animation for a slide, with the code and its call stack")
        export_to(game, path)
        game.find("Saved “lesson.gif”")
        frames = run("identify", "-format", "%W %H %T\n", path).splitlines()
        self.assertEqual({frame.rpartition(" ")[0] for frame in frames}, {"960 540"})
        self.assertEqual(sum(not frame.endswith(" 3") for frame in frames), 7 + 1)

    def start_long_export(self):
        game = self.start("--pegs", "4", "--disks", "64", **WITH_CHOOSER)
        show_code(game)
        game.open_window("ctrl+e")
        export_to(game, game.home / "long.gif")
        game.wait_for_window()
        return game, game.home / "long.gif"

    def test_cancel_writes_nothing(self):
        game, path = self.start_long_export()
        # The export is over in seconds, which a search of the whole tree could outlast.
        nodes = {node.name: node for node in game.front().walk() if node.role != "label"}
        self.assertIn("Exporting…", nodes)
        nodes["Cancel"].act()
        game.wait_until_gone("Exporting…")
        self.assertIsNone(game.look_for("Could Not Save.*"))
        self.assertFalse(path.exists())

    def test_quitting_finishes_the_file(self):
        game, path = self.start_long_export()
        game.press("ctrl+q")
        self.assertEqual(game.process.wait(600), 0)
        subprocess.run(["identify", f"{path}[0]"], check=True, capture_output=True)
        self.assertEqual(path.read_bytes()[-1:], b";")


desktop.main()
