"""Nothing is lost: quitting during a write, a drive that fails, and two instances on one home."""

import os
import signal
import subprocess

import desktop
from game import Game, GameTest
from saving import WITH_CHOOSER, data_folder, fill_in_file_name, holds, is_kept


class LossTest(GameTest):
    def launch(self, *arguments, **options):
        """Unlike start(), this leaves it to the test to say how the program should end."""
        game = Game(*arguments, **options)
        self.addCleanup(game.process.wait)
        self.addCleanup(game.process.kill)
        return game.wait_until_open()

    def expect_end(self, game, status, complaint):
        self.assertEqual((game.process.wait(desktop.PATIENCE), game.log.read_text()),
                         (status, f"reve: {complaint}\n"))


class Quitting(LossTest):
    def start_slow_save(self):
        """A write to a pipe lasts until the test reads it."""
        command = ["env", "--default-signal=HUP", desktop.prefix() / "bin/reve"]  # Even under nohup
        game = self.launch("--disks", "3", command=command, **WITH_CHOOSER)
        self.pipe = game.home / "slow.reve"
        os.mkfifo(self.pipe)
        game.move_by_keys((1, 2))
        game.open_window("ctrl+s")
        fill_in_file_name(game, self.pipe, "Save")
        game.press("Return")
        game.find(".*Replace", "push button").act()
        game.find("Saving “slow.reve”…", "label")
        game.wait_for(lambda: game.active_window() == game.window, "the main window")
        return game

    def test_every_way_of_quitting_waits_for_a_write(self):
        for way in ("ctrl+q", "ctrl+w", signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            with self.subTest(way):
                game = self.start_slow_save()
                (game.press if isinstance(way, str) else game.process.send_signal)(way)
                game.find("Saving “slow.reve” before quitting…", "label")
                self.assertRegex(self.pipe.read_text(), r"\Areve-game 3\n(?s:.*)\n12\nend\n\Z")
                game.quit(None)

    def test_a_new_launch_keeps_the_window_that_was_closing(self):
        game = self.start_slow_save()
        game.press("ctrl+w")
        game.find("Saving “slow.reve” before quitting…", "label")
        game.launch_again()
        game.find("Saving “slow.reve”…", "label")
        self.pipe.read_text()
        game.find("Saved “slow.reve”")
        game.move_by_keys((1, 3))
        game.expect("3/1/2/")
        game.quit()

    def test_giving_a_write_up_is_reported(self):
        game = self.start_slow_save()
        game.press("ctrl+q")
        game.click(game.button("Quit Anyway"))
        self.expect_end(game, 1, "“slow.reve” was not saved. The program was told to quit at once.")
        self.assertTrue(is_kept(game.home, "moves 1\n"))

    def test_a_hangup_under_nohup_changes_nothing(self):
        game = self.start("--disks", "3", command=["env", "--ignore-signal=HUP",
                                                   desktop.prefix() / "bin/reve"])
        game.process.send_signal(signal.SIGHUP)
        game.move_by_keys((1, 2))
        game.expect("3,2/1//")

    def test_ctrl_q_works_in_dialogs_and_the_menu(self):
        for key in ("ctrl+n", "ctrl+e", "ctrl+s", "F1", "F10"):
            with self.subTest(key):
                game = self.launch(**WITH_CHOOSER)
                if key == "F10":
                    game.press(key)
                    game.find(".*", "menu")
                else:
                    game.open_window(key)
                game.press("ctrl+q")
                game.quit(None)


class FailingSaves(LossTest):
    TROUBLE = r"The game is not being saved\..*"

    def block(self, home):
        """A file in the folder's place stops root too, as permissions would not."""
        folder = data_folder(home)
        folder.parent.mkdir(parents=True, exist_ok=True)
        if folder.exists():
            folder.rename(home / "moved")
        folder.touch()
        return folder

    def test_a_banner_stays_above_the_board_until_saving_works(self):
        game = self.start("--disks", "3", **WITH_CHOOSER)
        game.wait_for(lambda: is_kept(game.home), "the autosave")
        blocker = self.block(game.home)
        game.move_by_keys((1, 2))
        banner = game.find(self.TROUBLE, "label")
        game.wait_for(lambda: 0 < banner.box()[1] + banner.box()[3] <= game.peg(1).box()[1],
                      "the banner to lie above the board")

        game.click(game.button("Export Progress…"))
        game.wait_for_window()
        fill_in_file_name(game, game.home / "rescued.txt", "Save")
        game.close_window("Return")
        game.wait_for(lambda: holds(game.home / "rescued.txt", "moves 1\n"), "the export")
        game.find(self.TROUBLE, "label")

        blocker.unlink()
        game.move_by_keys((1, 3))
        game.wait_until_gone(self.TROUBLE, "label")
        self.assertTrue(is_kept(game.home, "12 13"))

    def win_unsaved_and_quit(self):
        game = self.launch("--level", "1.1", **WITH_CHOOSER)
        self.block(game.home)
        game.move_by_keys((1, 3))
        game.expect("//1")
        game.open_window("ctrl+q")
        game.find(r"(?s)The folder does not exist\. Quitting now would lose:.*3 stars.*")
        return game

    def test_a_quit_that_would_lose_stars_asks_every_time(self):
        game = self.win_unsaved_and_quit()
        game.close_window()
        game.open_window("ctrl+w")
        game.click(game.find("Quit Without Saving"))
        self.expect_end(game, 0, "The game was not saved. The folder does not exist.")

    def test_the_question_offers_an_export(self):
        game = self.win_unsaved_and_quit()
        question = game.active_window()
        game.press("Return")
        game.wait_for(lambda: game.active_window() not in (question, game.window) and
                      game.look_for("(_.* )?Save", "push button"), "the file dialog")
        fill_in_file_name(game, game.home / "rescued.txt", "Save")
        game.press("Return")
        game.quit(None)
        self.assertTrue(holds(game.home / "rescued.txt", "finish level 1.1\nstars 3\n"))

    def test_a_limit_on_file_size_gets_plain_words(self):
        game = self.launch("--pegs", "3", "--disks", "12", GSETTINGS_BACKEND="memory",
                           command=["prlimit", "--fsize=1024", desktop.prefix() / "bin/reve"])
        game.press("s")
        game.find("The game is not being saved. The file would be larger than this system allows.")

    def test_a_protected_file_is_refused(self):
        game = self.start(**WITH_CHOOSER)
        path = game.home / "protected.reve"
        path.write_text("mine")
        path.chmod(0o444)
        game.open_window("ctrl+s")
        fill_in_file_name(game, path, "Save")
        game.press("Return")
        game.find(".*Replace", "push button").act()
        game.find("The file is write-protected")
        self.assertEqual(path.read_text(), "mine")


class TwoInstances(LossTest):
    def launch_on_another_bus(self, *arguments, home):
        """As on another computer with the same home."""
        bus = subprocess.Popen(["dbus-daemon", "--nofork", "--print-address", "--config-file",
                                desktop.SOURCE_DIR / "tests/support/session-bus.conf"],
                               stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.addCleanup(desktop.stop, bus)
        assert bus.stdout
        with bus.stdout:
            return self.launch(*arguments, XDG_DATA_HOME=str(home / ".local/share"),
                               DBUS_SESSION_BUS_ADDRESS=bus.stdout.readline().strip())

    def win_a_level_and_begin_a_game(self, game, level, moves, puzzle):
        folder = data_folder(self.home)
        game.move_by_keys(*moves)
        game.wait_for(lambda: holds(folder / "records.txt", f"finish level {level}\n"), "the stars")
        game.launch_again("--puzzle", puzzle)
        game.expect(puzzle)
        game.move_by_keys((1, 2))
        game.wait_for(lambda: is_kept(self.home, f"puzzle {puzzle}:", "moves 1\n"), "the autosave")

    def test_stars_and_games_of_both_survive_a_kill(self):
        self.home = desktop.scratch_dir()
        first = self.launch("--level", "1.3", home=self.home)
        second = self.launch_on_another_bus("--level", "1.2", home=self.home)
        self.win_a_level_and_begin_a_game(second, "1.2", [(1, 3), (2, 3)], "3,2,1//")
        second.process.kill()
        first.wait_for(lambda: first.active_window() == first.window, "the first window")
        self.win_a_level_and_begin_a_game(first, "1.3", [(1, 2), (1, 3), (2, 3)], "4,3,2,1///")
        first.process.kill()
        first.process.wait()

        third = self.start(home=self.home)
        third.expect("4,3,2/1//")
        self.assertTrue(is_kept(self.home, "puzzle 3,2,1//:"))
        records = data_folder(self.home) / "records.txt"
        self.assertTrue(holds(records, "finish level 1.2\nstars 3\n"))
        self.assertTrue(holds(records, "finish level 1.3\nstars 3\n"))


desktop.main()
