"""The autosave, and saving, opening, copying and pasting."""

import signal
import subprocess

import desktop
from desktop import run
from game import Game, GameTest
from saving import WITH_CHOOSER, data_folder, is_kept, type_file_name

STUDENTS_OUTPUT = """\
$ python3 hanoi.py
Enter the number of disks: 3
Move disk 1 from rod A to rod C
Move disk 2 from rod A to rod B
Move disk 1 from rod C to rod B
Move disk 3 from rod A to rod B
Move disk 1 from rod B to rod A
Total moves: 5
"""


class Keeping(GameTest):
    def play_and_undo(self):
        game = Game("--disks", "3").wait_until_open()
        self.addCleanup(game.process.kill)
        game.move_by_keys((1, 2), (1, 3), (1, 4))
        game.expect("/1/2/3")
        game.press("ctrl+z")
        game.expect("3/1/2/")
        return game

    def expect_it_back(self, home):
        game = self.start(home=home)
        game.expect("3/1/2/")
        game.press("ctrl+shift+z")
        game.expect("/1/2/3")

    def test_a_killed_game_comes_back_with_its_future(self):
        game = self.play_and_undo()
        game.wait_for(lambda: is_kept(game.home, "moves 3\ncursor 2\n"), "the autosave")
        game.process.kill()
        game.process.wait()
        self.expect_it_back(game.home)

    def test_sigterm_saves(self):
        game = self.play_and_undo()
        game.quit(signal.SIGTERM)
        self.expect_it_back(game.home)

    def test_quitting_saves(self):
        game = self.play_and_undo()
        game.press("ctrl+q")
        game.quit(None)
        self.expect_it_back(game.home)

    def test_a_second_launch_keeps_the_game_in_progress(self):
        game = self.play_and_undo()
        game.launch_again("--puzzle", "2/1/")
        game.expect("2/1/")
        game.quit()
        self.assertTrue(is_kept(game.home, "12 13 14"))

    def test_a_damaged_autosave_is_reported(self):
        home = desktop.scratch_dir()
        data_folder(home).mkdir(parents=True)
        (data_folder(home) / "game.reve").write_text("reve-game 1\npuzzle 3,")
        game = self.start(home=home)
        game.find(".*set aside as “game-damaged-1.reve”. Line 2: .*")
        game.expect("5,4,3,2,1///")


class Sharing(GameTest):
    def test_a_saved_game_opens_again(self):
        game = self.start("--disks", "3", **WITH_CHOOSER)
        path = game.home / "<b>50% & more.reve"
        game.move_by_keys((1, 2))
        type_file_name(game, "ctrl+s", path, "Save")
        game.find(".*Saved “<b>50% & more.reve”.*")
        game.move_by_keys((1, 3))
        game.expect("3/1/2/")
        type_file_name(game, "ctrl+o", path, "Open")
        game.expect("3,2/1//")

    def test_a_file_opens_from_the_command_line(self):
        self.start(desktop.SOURCE_DIR / "tests/core/store/fixtures/game-1.reve").expect("/1/2/3")

    def test_the_position_is_copied_as_a_puzzle(self):
        game = self.start("--puzzle", "3/2,1//")
        game.press("ctrl+c")
        game.find("Copied the position.*")
        self.assertEqual(run("xclip", "-selection", "clipboard", "-out"), "3/2,1//:///3,2,1")

    def test_a_students_output_is_pasted_and_its_mistake_shown(self):
        game = self.start()
        subprocess.run(["xclip", "-selection", "clipboard"], input=STUDENTS_OUTPUT, text=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        game.press("ctrl+v")
        game.expect("3/2,1/")
        game.find("Move 4, on line 6, is illegal")
        game.find(".*Disk 3 cannot go on disk 1.*")


desktop.main()
