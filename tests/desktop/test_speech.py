"""What the real Orca says."""

import re
import unittest
from collections import Counter

import desktop
from game import Game
from screen_reader import Orca

# GTK 4.8 logs this whenever Orca asks where something is.
ORCAS_WARNING = re.compile(r".*Screen coordinates not supported.*\n|^\n", re.M)

FREE_RULES = "A disk may go to any peg, but never onto a smaller disk."


class SpeechTest(unittest.TestCase):
    def start(self, *arguments, says="On the board"):
        self.orca = Orca()
        self.game = Game(*arguments, G_DEBUG="")
        self.addCleanup(self.quit)
        return self.hear(says)

    def quit(self):
        self.orca.stop()
        desktop.stop(self.game.process)
        self.assertEqual(ORCAS_WARNING.sub("", self.game.log.read_text()), "")
        self.assertEqual(self.game.process.returncode, 0)

    def hear(self, pattern):
        """The utterances, in which no sentence may come twice and no class may be named."""
        said = self.orca.listen(pattern)
        sentences = Counter(sentence for utterance in said
                            for sentence in re.split(r"\.(?: |$)", utterance) if " " in sentence)
        self.assertEqual([each for each, count in sentences.items() if count > 1], [], said)
        self.assertNotRegex(" ".join(said), r"\b(Gtk|Adw|Reve)[A-Z]")
        return said

    def press(self, key, pattern="."):
        self.game.press(key)
        return self.hear(pattern)

    def says(self, key, *utterances):
        """The key brings these, and nothing else."""
        self.assertEqual(self.press(key, re.escape(utterances[-1])), list(utterances))

    def move(self, *moves):
        """Returns what the last drop brings."""
        for source, target in moves:
            self.assertRegex(" | ".join(self.press(source)), r"^[^|]* lifted from peg [^|]*$")
            said = self.press(target)
        return said

    def tab_to(self, pattern, key="Tab"):
        """Returns all that is said on the way."""
        said: list[str] = []
        for _ in range(40):
            said += (stop := self.press(key))
            if re.search(pattern, " | ".join(stop)):
                return " | ".join(said)
        raise AssertionError(f"{key} never reached {pattern!r} in {said}")


class Play(SpeechTest):
    def test_a_tower_from_its_introduction_to_the_next_puzzle(self):
        self.assertRegex(self.start("--level", "1.3")[-1], "^" + re.escape(
            f"Level 1.3, First Steps. Goal: all the disks on peg 3. {FREE_RULES} Par: 3. "
            "Up to 3 stars: three stars for par, one for any more. "
            "On the board: Peg 1: disks 2, 1; Peg 2: empty; Peg 3: empty."))
        self.says(1, "Disk 1 lifted from peg 1")
        self.says(2, "Disk 1 moved from peg 1 to peg 2")
        self.says(1, "Disk 2 lifted from peg 1")
        self.says(2, "Disk 2 cannot go on disk 1. Disk 2 put back on peg 1")
        self.says(3, "Peg 3 is empty")
        self.says(3, "Peg 3 is empty")
        self.move((1, 3))
        self.press(2)
        result, button, *_ = self.press(3, "New stack")
        self.assertRegex(result, r"^Solved in 3 moves\. 3 stars\. .*That is par")
        self.assertEqual(button, "Next Puzzle push button.")
        self.assertRegex(self.press("Return", "Goal")[-1], r"^Level 1\.4, .*Par: 4")

    def test_the_focused_peg_keeps_quiet_and_keeps_its_name_true(self):
        self.start("--disks", "3")
        self.says("space", "Disk 1 lifted from peg 1")
        self.says("Right", "Peg 2: empty push button.", "Can take the lifted disk.")
        self.says("space", "Disk 1 moved from peg 1 to peg 2")
        self.assertEqual(self.game.wait_until_open().position(), "3,2/1//")
        self.orca.listen()
        self.says("Left", "Peg 1: disks 3, 2 push button.")
        self.says("Right", "Peg 2: disk 1 push button.")
        self.game.press("Right", "Right", "Right")
        self.orca.listen("Peg 4")
        self.says("Left", "Peg 3: empty push button.")

    def test_a_cycle_says_its_rules_and_costs(self):
        rules = "A disk goes only to the next peg, and from the last to the first."
        self.assertIn(rules, self.start("--level", "6.2")[-1])
        self.tab_to("Peg 3")
        self.says(1, "Disk 1 lifted from peg 1. It can go to peg 2 in 1 move; to peg 3 in 2 moves")
        self.says(3, "Disk 1 sent from peg 1 to peg 3 in 2 moves")
        for _ in range(2):
            self.says("g", f"Goal: all the disks on peg 2. {rules}")
        self.says("w", "Peg 1: disk 2; Peg 2: empty; Peg 3: disk 1. Moves: 2. Par: 5. "
                       "Up to 3 stars: three stars in 5, two in 6. "
                       "Help leaves this puzzle two stars at most, for today")

    def test_the_arrows_of_listed_rules_are_read_out(self):
        self.assertIn("From peg 1 to 2, 3. From peg 2 to 3. From peg 3 to 4. From peg 4 to 1.",
                      self.start("--disks", "2", "--rules", "12,23,34,41,13")[-1])

    def test_a_tall_stack_is_not_counted_out(self):
        self.assertIn("Peg 1: disks 64 down to 1;", self.start("--disks", "64")[-1])

    def test_a_pattern_with_its_technique_picture_and_score(self):
        goal = "Peg 1: empty; Peg 2: disk 2; Peg 3: disk 1"
        self.assertRegex(self.start("--level", "5.1", says="Next Step")[-1],
                         f"Goal: {goal}.*Work from the largest disk down.*In the example: Peg 1")
        self.tab_to("Next Step", "shift+Tab")
        self.assertEqual(len(self.press("Return", "In the example")), 1)
        self.assertRegex(self.tab_to("Moves: 0", "shift+Tab"),
                         f"Goal. {goal} image.*Example, 2 of .*Moves: 0. Par: 2. Up to 3 stars")

    def test_a_stack_is_learned_and_carried(self):
        self.start("--pegs", "3", "--disks", "3")
        self.assertEqual(self.move((1, 3), (1, 2), (3, 2)), [
            "Disk 1 moved from peg 3 to peg 2. New stack: you can now carry 2 disks over 3 pegs, "
            "in 3 moves. To carry a stack, lift its top disk and press Down."])
        self.move((1, 3))
        self.press(2)
        self.says("Down", "2 disks lifted from peg 2. It can go to pegs 1, 3 in 3 moves")
        self.says(1, "2 disks carried from peg 2 to peg 1 in 3 moves")
        self.assertRegex(self.press("ctrl+z")[0], "^Undone: 2 disks carried .* After move 4 of 7")

    def test_the_steps_of_a_hint(self):
        self.start("--level", "2.2")
        self.assertIn("two stars at most", self.tab_to("Hint"))
        for step in ("Par is still possible. .*after help today, two stars.* H tells more",
                     "Aim for the position in the picture.*Peg 4: .*H tells more",
                     "Move disk 1 from peg 1 to peg .*H makes this move, which leaves one star",
                     "Disk 1 moved from peg 1 to peg "):
            self.assertRegex(" | ".join(self.press("Return")), f"^{step}[^|]*$")

    def test_auto_solve_is_quiet_until_its_end(self):
        self.start("--disks", "3")
        self.tab_to("Auto Solve")
        said = [each for each in self.press("Return", "Solved") if "push button" not in each
                and "panel" not in each]
        self.assertRegex(" | ".join(said),
                         r"^Solver’s plan, proven shortest \| Solved in 5 moves\.[^|]*$")

    def test_the_timeline_says_numbers_and_marks(self):
        self.start("--disks", "3")
        self.move((1, 2), (2, 1))
        self.assertIn("2. Move disk 1 from peg 2 to peg 1. Wastes 2 moves", self.tab_to("Wastes"))
        self.assertRegex(" | ".join(self.press("Up")),
                         r"^1\. Move disk 1 from peg 1 to peg 2\. On a shortest route[^|]*$")
        self.says("Up", "Opening position")
        self.says("period", "1. Move disk 1 from peg 1 to peg 2. On a shortest route. Move 2 "
                            "wasted 2 moves. Try again from here. "
                            "Button before the board: Show Better Move")


class Elsewhere(SpeechTest):
    def test_new_game_says_its_values_and_then_its_task(self):
        self.start("--disks", "3")
        self.press("ctrl+n", "spin button")
        self.assertIn("Any Peg", self.tab_to("Rules"))
        self.assertIn("Full stack", self.tab_to("Puzzle"))
        self.tab_to("Start push")
        self.assertRegex(self.press("Return", "Goal")[-1], r"^\d+ disks on 4 pegs\. Goal: ")

    def test_the_menu_names_its_items(self):
        self.start("--disks", "3")
        self.press("F10", "Restart")
        self.press("Down", "Auto Solve")

    def test_puzzles_has_a_stop_for_the_calendar_and_for_each_chapter(self):
        self.start("--disks", "3")
        self.press("alt+3", "Level 1.1")
        self.assertRegex(self.tab_to("Level 1.1, "), r"\d+ \w+ 20\d\d, 0 stars")
        self.press("Right", "Level 1.2")
        self.press("Tab", "Level 2.1")

    def test_the_calendar_says_the_day_that_is_chosen_and_then_starts_it(self):
        self.start("--disks", "3")
        self.press("alt+3", "Level 1.1")
        self.tab_to("Previous Month")
        self.press("Return", r"\d+ \w+ 20\d\d\. \w+, par \d+")
        self.tab_to("0 stars")
        self.press("Return", "Puzzle of .*Goal")

    def test_learn_reads_its_prose_and_its_slides(self):
        self.start("--disks", "3")
        self.press("alt+2", "Move the whole stack from peg A to peg C")
        self.game.press("F11")
        self.orca.listen("stop presenting")
        self.says("Next", "Park disks 1–3 on peg B")

    def test_the_first_exercise_is_solved_by_ear(self):
        self.start("--disks", "3")
        self.press("alt+2", "That forces the plan")
        self.game.press("shift+Tab", *["Up"] * 13)
        self.orca.listen("Write the Function")
        self.press("Return", "Choose the arguments")
        self.tab_to("check box")
        self.press("space", "checked")
        for blank, answer in (("First call: how", "n . 1"), ("from which", "source"),
                              ("to which", "spare"), ("spare peg", "target"),
                              ("Last call: how", "n . 1"), ("from which", "spare"),
                              ("to which", "target"), ("spare peg", "source")):
            self.tab_to(blank, "Down" if blank == "First call: how" else "Tab")
            self.press("Return")
            self.tab_to(f"^{answer}", "Down")
            self.press("Return", answer)
        self.tab_to("Run push")
        self.press("Return", "7 moves")

    def test_the_class_view_says_its_summary_and_its_rows(self):
        folder = desktop.scratch_dir()
        (folder / "ada.txt").write_text("A -> B\nA -> B\n")
        (folder / "bob.txt").write_text("A -> B\n")
        self.start(folder, says="Cancel")
        self.tab_to("Apply")
        self.assertIn("ada.txt, Illegal", " ".join(self.press("Return", "0 of 2 files solved")))
        self.press("Down", "bob.txt, Unfinished")


desktop.main()
