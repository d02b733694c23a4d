"""Marking a class in the window, and holding single lists to its assignment."""

import subprocess

import desktop
from app import xdotool
from game import GameTest
from saving import WITH_CHOOSER, data_folder, fill_in_file_name

LISTS = {
    "ada.txt": "A -> B\nA -> C\nB -> C\n",
    "bob.txt": "Disks: 2\nA -> B\nA -> B\nB -> C\n",
    "cy.txt": "A -> C\nA -> B\nC -> B\n",
    "di.txt": "A -> B\nA -> C\nNow from B to C\n",
}


class Marking(GameTest):
    def setUp(self):
        self.folder = desktop.scratch_dir()
        for name, text in LISTS.items():
            (self.folder / name).write_text(text)

    def state_two_disks(self, game):
        game.wait_for(lambda: game.front().name == "Assignment", "the assignment")
        for name, number in (("Pegs", 3), ("Disks", 2)):
            game.find(f"{name}.*", "spin button").accessible.queryValue().currentValue = number
        game.button("Apply").act()

    def open_class(self, *arguments, **options):
        game = self.start(*arguments, **options)
        self.state_two_disks(game)
        game.find("ada.txt, Solved, 3 moves")
        game.wait_for(lambda: game.front().name != "Assignment", "the table")
        return game

    def rows(self, game):
        return [node.name for node in game.nodes() if node.role == "list item" and
                ".txt, " in node.name]

    def test_a_folder_is_marked_and_exported_as_by_the_command(self):
        game = self.open_class(self.folder, **WITH_CHOOSER)
        game.find("1 of 4 files solved")
        self.assertEqual(self.rows(game), ["di.txt, Unreadable", "bob.txt, Illegal, 1 move",
                                           "cy.txt, Unfinished, 3 moves",
                                           "ada.txt, Solved, 3 moves"])
        path = game.home / "marks.csv"
        game.window = game.active_window()
        game.open_window("ctrl+e")
        fill_in_file_name(game, path, "Save")
        game.close_window("Return")
        game.find(".*Saved “marks.csv”.*")
        table = subprocess.run([desktop.prefix() / "bin/reve-cli", "check", "--pegs", "3",
                                "--disks", "2", "--strict", "--format", "csv", *LISTS],
                               cwd=self.folder, env=game.environment, capture_output=True)
        self.assertEqual(path.read_bytes(), table.stdout)

    def test_a_row_opens_at_its_fault_and_no_game_is_kept(self):
        game = self.open_class(self.folder / "ada.txt", self.folder / "bob.txt")
        game.click(game.find("bob.txt, Illegal, 1 move"))
        game.find("Move 2, on line 3, is illegal: Disk 2 cannot go on disk 1.*")
        game.find("Peg B: disk 1")
        game.press("Left")
        game.find("Peg A: disks 2, 1")
        game.quit()
        self.assertEqual(list(data_folder(game.home).glob("games/*")), [])

    def test_a_refused_file_gets_a_pattern_by_keyboard(self):
        game = self.open_class(self.folder)
        game.click(game.find("di.txt, Unreadable"))
        game.find("Line 3 is a move")
        game.click(game.find("Pattern", "text"))
        xdotool("type", "{from} -> {to} || from {from} to {to}")
        game.find("The pattern matches 3 moves.")
        game.press("Escape")
        game.find("di.txt, Solved, 3 moves")

    def test_a_single_list_is_held_to_the_assignment_until_it_is_cleared(self):
        game = self.start(self.folder / "cy.txt")
        game.find("Solves 2 disks from A to B in 3 moves")
        game.click(game.button("Assignment"))
        self.state_two_disks(game)
        game.find(".*the stack ends on peg B, where peg C was asked for")
        game.quit()

        game = self.start(self.folder / "cy.txt", home=game.home)
        game.find("Assignment: 2 disks on 3 pegs, from A to C")
        game.click(game.button("Assignment"))
        game.button("Clear Assignment").act()
        game.find("Solves 2 disks from A to B in 3 moves")


desktop.main()
