"""Playing by pointer and keys, and interrupting a move in every way."""

import json
import random

import desktop
from app import BORDER, Listener, xdotool
from desktop import prefix, run
from game import FOUR_DISKS, GameTest, after, tower


def scramble(position, n_moves, seed):
    """Legal moves chosen at random."""
    chance = random.Random(seed)
    moves: list = []
    while len(moves) < n_moves:
        move = chance.sample(range(1, 5), 2)
        try:
            position = after(position, move)
            moves.append(move)
        except (AssertionError, IndexError):
            pass
    return moves


def gestures(n_pegs, n_disks, source, target, spares, learned):
    """(disks, source, target) for a player who learns each stack once. Four pegs take a triangular
    number of disks."""
    if n_disks == 1 or (min(n_pegs, n_disks + 1), n_disks) in learned:
        return [(n_disks, source, target)]
    crossing = 1 if n_pegs == 3 else int((2 * n_disks) ** 0.5)
    parked, (park, *others) = n_disks - crossing, spares
    steps = gestures(n_pegs, parked, source, park, [target, *others], learned)
    steps += gestures(n_pegs - 1, crossing, source, target, others, learned)
    steps += gestures(n_pegs, parked, park, target, [source, *others], learned)
    learned.add((n_pegs, n_disks))
    return steps


class Stacks(GameTest):
    def test_21_cheeses_are_won_by_keys_in_21_gestures_and_stay_learned(self):
        game = self.start("--level", "10.12")
        steps = gestures(4, 21, 1, 4, [2, 3], set())
        self.assertEqual(len(steps), 21)
        for n_disks, source, target in steps:
            game.press(source, *["Down"] * (n_disks - 1), target)
        game.find("Solved in 321 moves", "label")
        game.find("3 stars")
        game.quit()

        again = self.start("--level", "10.8", home=game.home)
        again.press(1, *["shift+Down"] * 5)
        again.find("6 disks · 17 moves", "label")

    def lift_by_grip(self, game, listener, peg, n_disks):
        """Feels for the grip from the foot of the peg up, as it has no place in the tree."""
        left, top, _, _ = game.geometry()
        x, y, width, height = game.peg(peg).box()
        for up in range(height // 8, height, 16):
            for share in (0.08, 0.24):
                heard = len(listener.news())
                xdotool("mousemove", left + x + int(width * share), top + y + height - up,
                        "click", "--delay", 0, 1)
                news = desktop.wait_for(lambda: [each for each in listener.news()[heard:] if
                                                 "lifted from" in each or " · " in each], "a lift")
                if news[0].startswith(f"{n_disks} disks"):
                    return
                game.press("Escape")
        self.fail(f"Peg {peg} has no grip for {n_disks} disks")

    def test_a_level_is_won_by_the_pointer(self):
        game = self.start("--level", "1.10")
        game.describe()
        listener = Listener()
        self.addCleanup(listener.close)
        for n_disks, source, target in gestures(3, 4, 1, 3, [2], set()):
            before = game.position()
            if n_disks == 1:
                game.move_by_drag(source, target)
            else:
                self.lift_by_grip(game, listener, source, n_disks)
                game.click(game.peg(target))
            game.wait_for(lambda: game.position() != before, "the move")
        game.find("Solved in 15 moves", "label")


class Play(GameTest):
    def test_escape_closes_the_timeline_before_the_hint_under_it(self):
        game = self.start("--disks", "4")
        game.resize(400, 640)
        toggle = game.button("Timeline")
        game.wait_for(lambda: not toggle.has("pressed"), "the timeline to fold away")
        game.press("h", "F9")
        game.wait_for(lambda: toggle.has("pressed"), "the timeline to open")
        game.press("Escape")
        game.wait_for(lambda: not toggle.has("pressed"), "the timeline to close")
        game.find("Move disk 1 from peg 1 to peg .", "label")

    def test_four_disks_are_solved_by_clicking(self):
        game = self.start("--disks", "4")
        game.move_by_clicks(*FOUR_DISKS)
        game.expect("///4,3,2,1")
        game.find(".*Solved in 9 moves.*", "label")

    def test_clicks_drags_and_keys_mix(self):
        game = self.start("--disks", "3")
        game.move_by_drag(1, 2)
        game.press(1)
        game.click(game.peg(3))
        game.click(game.peg(2))
        game.press(3)
        game.expect("3//2,1/")

    def test_a_scramble_of_15_disks_is_solved_and_stepped_through(self):
        start = tower(15) + "///"
        moves = scramble(start, 200, seed=1)
        scrambled = after(start, *moves)
        solved = "///" + tower(15)
        game = self.start("--disks", "15")
        game.move_by_clicks(*moves[:10])
        game.move_by_keys(*moves[10:])
        game.expect(scrambled)

        game.click(game.button("Auto Solve"))
        game.wait_for(lambda: game.position() != scrambled, "the solver's first move")
        game.click(game.button("Pause"))
        game.button("Play")
        game.click(game.button("Last Move"))
        game.expect(solved)

        game.click(game.button("Previous Move"))
        game.find(f"Peg 4: disks {', '.join(map(str, range(15, 1, -1)))}")
        game.click(game.button("Next Move"))
        game.expect(solved)
        game.click(game.button("Undo"))
        game.expect(scrambled)
        game.click(game.button("First Move"))
        game.expect(start)

    def test_the_timeline_answers_to_its_keys(self):
        game = self.start("--disks", "4")
        game.move_by_keys(*FOUR_DISKS[:5])
        for key, cursor in (("comma", 4), ("ctrl+z", 3), ("period", 4), ("Home", 0),
                            ("ctrl+shift+z", 1), ("End", 5), ("Home", 0), ("p", 5)):
            game.press(key)
            game.expect(after("4,3,2,1///", *FOUR_DISKS[:cursor]))

    def test_following_hints_takes_the_fewest_moves(self):
        game = self.start("--disks", "3")
        for _ in range(5):
            before = game.position()
            game.press("h", "h")
            game.wait_for(lambda: game.position() != before, "the hinted move")
        game.find(".*Solved in 5 moves.*", "label")

    def test_an_illegal_move_changes_nothing_and_says_why(self):
        game = self.start("--puzzle", "3,2/1//")
        game.move_by_clicks((1, 2))
        game.find("Disk 2 cannot go on disk 1", "label")
        game.expect("3,2/1//")

    def test_restarting_again_and_again_while_dismissing_its_notice(self):
        # Freed memory is overwritten, so that anything that is used after its end is a crash.
        game = self.start("--disks", "4", G_SLICE="always-malloc", MALLOC_PERTURB_="165")
        for _ in range(20):
            game.move_by_keys((1, 2))
            game.expect("4,3,2/1//")
            game.press("ctrl+r", "Escape")
            game.expect("4,3,2,1///")
        game.choose("Previous Game")
        game.expect("4,3,2/1//")
        game.wait_until_gone(".*Go Back", "push button")

    def test_a_click_closes_the_folded_timeline_and_the_next_one_plays(self):
        game = self.start("--disks", "4")
        timeline = game.find("Timeline", "label")
        game.resize(500, 640)
        game.wait_for(lambda: timeline.box()[0] > 500 - BORDER, "the timeline to fold away")
        button = game.button("Timeline")
        game.wait_for(lambda: button.is_at_rest() and 250 < button.box()[0] < 500,
                      "the header to follow")
        game.click(button)
        game.wait_for(lambda: 250 < timeline.box()[0] < 400, "the timeline to cover the board")

        game.click(game.peg(1))
        game.wait_for(lambda: timeline.box()[0] > 500 - BORDER, "the timeline to close")
        if game.misplaces_boxes():  # The newest libadwaita takes clicks until the slide is over.
            game.wait_for(timeline.is_at_rest, "the timeline to come to rest")
        game.move_by_clicks((1, 2))
        game.expect("4,3,2/1//")

    def test_fast_input_is_never_dropped(self):
        route = json.loads(run(prefix() / "bin/reve-cli", "solve", "--disks", 20, "--format=json"))
        game = self.start("--disks", "20")
        game.move_by_keys(*(move[1:] for move in route["moves"]))
        game.find(".*Solved in 289 moves.*", "label")


class Interruptions(GameTest):
    def check(self, interrupt, expected, probe=(2, 3)):
        """Whatever the disk is doing, the board is whole afterwards and the next move works."""
        def lift(game):
            game.press(1)

        def drag(game):
            game.begin_drag(1, 3)

        def send_home(game):
            game.press(1, "Escape")

        for hold in (lift, drag, send_home):
            with self.subTest(hold.__name__):
                game = self.start("--disks", "4")
                game.move_by_keys((1, 2))
                game.expect("4,3,2/1//")
                hold(game)
                interrupt(game)
                xdotool("mousemove", 0, 0, "mouseup", 1)
                game.expect(expected)
                game.press("Escape")
                game.move_by_clicks(probe)
                game.expect(after(expected, probe))
            self.doCleanups()

    def test_releasing_outside_the_window(self):
        self.check(lambda game: None, "4,3,2/1//")

    def test_undo(self):
        self.check(lambda game: game.press("ctrl+z"), "4,3,2,1///", (1, 4))

    def test_restart(self):
        self.check(lambda game: game.press("ctrl+r"), "4,3,2,1///", (1, 4))

    def test_a_game_of_another_size(self):
        self.check(lambda game: game.launch_again("--pegs", "3", "--disks", "2"), "2,1//", (1, 2))

    def test_auto_solve(self):
        def solve(game):
            game.press("s")
            game.button("Pause")
            game.press("End")

        self.check(solve, "///4,3,2,1", (4, 1))

    def test_resizing(self):
        def narrow(game):
            game.resize(500, 640)
            game.wait_for(lambda: game.find("Board").box()[2] >= 500 - BORDER,
                          "the timeline to fold away, and the pegs to stop moving")

        self.check(narrow, "4,3,2/1//")

    def test_leaving_the_window(self):
        def read_help(game):
            game.open_window("F1")
            game.close_window()

        self.check(read_help, "4,3,2/1//")

    def test_putting_a_disk_back_is_not_a_move(self):
        game = self.start("--disks", "4")
        game.move_by_keys((1, 2), (1, 1))
        game.move_by_drag(1, 1)
        game.press(1, "Escape", 2, 3, "ctrl+z", "ctrl+z")
        game.expect("4,3,2,1///")
        game.press("ctrl+shift+z", "ctrl+shift+z")
        game.expect("4,3,2//1/")


desktop.main()
