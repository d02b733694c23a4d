#!/usr/bin/env python3
"""`levels`, and graded puzzles from `scramble`. Usage: test-graded-commands.py REVE_CLI"""

import csv
import subprocess
import sys
import unittest

CLI = sys.argv[1]


def cli(command: str) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([CLI, *command.split()], capture_output=True, encoding="utf-8",
                          check=False)


def lines(command: str) -> list[str]:
    result = cli(command)
    assert result.returncode == 0, result.stderr
    return result.stdout.splitlines()


class Graded(unittest.TestCase):
    def test_lists_the_levels_as_csv(self) -> None:
        rows = list(csv.DictReader(lines("levels")))
        self.assertGreaterEqual(len(rows), 100)
        self.assertEqual(rows[2], {"level": "1.3", "puzzle": "2,1//://2,1", "par": "3"})

    def test_counts_on_from_the_seed_or_the_day(self) -> None:
        self.assertEqual(lines("scramble --difficulty hard --seed 7 --count 2"),
                         lines("scramble --difficulty hard --seed 7") +
                         lines("scramble --difficulty HARD --seed 8"))
        self.assertEqual(lines("scramble --daily 2027-12-31 --count 2")[1:],
                         lines("scramble --daily 2028-01-01"))

    def test_names_the_seed_that_it_picks(self) -> None:
        result = cli("scramble --difficulty easy")
        seed = result.stderr.split()[-1]
        self.assertEqual(cli(f"scramble --difficulty easy --seed {seed}").stdout, result.stdout)

    def test_prints_different_puzzles_under_the_rules(self) -> None:
        puzzles = lines("scramble --difficulty easy --rules row --seed 1 --count 200")
        self.assertEqual(len({puzzle for puzzle in puzzles if puzzle.endswith("@row")}), 200)

    def test_says_when_the_puzzles_run_out(self) -> None:
        self.assertEqual(len(set(lines("scramble --disks 3 --seed 1 --count 63"))), 63)
        for command, n_found in (("--disks 3 --count 64", 63), ("--daily 9999-12-30 --count 3", 2)):
            result = cli(f"scramble {command}")
            self.assertEqual((result.returncode, len(result.stdout.split())), (2, n_found))
            self.assertIn(f"Only {n_found} different", result.stderr)

    def test_stops_when_new_quick_games_have_become_rare(self) -> None:
        result = cli("scramble --difficulty easy --rules row --seed 1 --count 100000")
        puzzles = result.stdout.split()
        self.assertEqual(result.returncode, 2)
        self.assertGreater(len(puzzles), 4000)
        self.assertIn(f"Only {len(puzzles)} different", result.stderr)

    def test_finds_a_near_position_among_any_number_of_disks(self) -> None:
        puzzle = lines("scramble --rules row --disks 64 --distance 100 --seed 3")[0]
        moves = lines(f"solve --puzzle {puzzle} --format csv")[1:]
        self.assertEqual(len(moves), 100)

    def test_refuses_what_it_cannot_do(self) -> None:
        for command, cause in (("scramble --difficulty tough", "“tough” is not a difficulty"),
                               ("scramble --difficulty easy --disks 5", "--disks"),
                               ("scramble --difficulty easy --rules 12,23 --seed 1", "peg"),
                               ("scramble --daily 2027-02-30", "not a date"),
                               ("scramble --daily today --seed 1", "--seed"),
                               ("scramble --disks 3 --count 0", "--count"),
                               ("levels 3", "Unexpected")):
            with self.subTest(command):
                result = cli(command)
                self.assertEqual((result.returncode, result.stdout), (2, ""))
                self.assertIn(cause, result.stderr)


unittest.main(argv=sys.argv[:1])
