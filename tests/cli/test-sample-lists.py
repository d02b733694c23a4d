#!/usr/bin/env python3
"""Every row of the expected.tsv in each folder of lists/. Usage: test-sample-lists.py REVE_CLI"""

import csv
import json
import pathlib
import re
import shlex
import subprocess
import sys
import unittest

CLI = sys.argv[1]
LISTS = pathlib.Path(__file__).parent / "lists"
FIELDS = ("exit", "pegs", "disks", "moves", "legal", "solved", "shortest", "error_line")
EIGHT_DISKS = "--pegs 4 --disks 8 --strict"

# What the last column of expected.tsv asks for, as a regular expression over the feedback.
FEEDBACK = {
    "poor-split.txt": "6 disks are parked .* 4 or 5 is best",
    "three-pegs-only.txt": "Peg C is never used",
    "wrong-goal.txt": "ends on peg C, where peg D",
    "silent-base-case.txt": "Disk 1 never moves",
    "disk-numbers-restart.txt": "Only the disk numbers are wrong",
    "swapped-arguments.txt": "Disk 2 is not on peg A",
    "parked-disks-left.txt": "Disk 4 cannot go on disk 1",
    "runs-twice.txt": "solved at move 33, and the list goes on",
    "stack-overflow.txt": "stopped after 9 legal moves, with “Exception",
    "empty.txt": "empty",
    "second-move-illegal.txt": "Disk 2 cannot go on disk 1",
    "base-case-without-return.txt": "Line 1 .*“Move disk 1 from rod A to rod C”",
    "extra-move-in-other-words.txt": "Line 8 .*“C -> A”",
    "cannot-move.txt": "Line 4 .*“Cannot move",
    "several-disks-at-once.txt": "Line 4 .*“Move disks 1 and 2",
    "constant-disk.txt": "Line 2 .* disk.*“Shift block 1",
    "step-as-disk.txt": "after 3 legal moves|solves 2 disks",
    "no-moves-judged.txt": "No moves were found",
    "upright-drawing.txt": r"\A\D*drawings are not read\D*\Z",
    "only-numbers.txt": "disk numbers are wrong.* ends on peg B",
    "misnumbered-255.txt": "disk numbers are wrong.* solves the puzzle in 255 moves",
    "seven-disks.txt": r"\AThe list solves 7 disks, where 8 were asked for\.\Z",
    "recursion-error.txt": "before its first move, with “RecursionError",
    "negative-disk.txt": "Line 3 .*“Move disk -1",
    "crash-with-numbers.txt": "before its first move, with “terminate",
    "upright-with-bars.txt": "drawings are not read",
}
ADVICE = {"suggested-order.txt": "O,T,D", "s-t-a-b.txt": "S,A,B,T"}


def read_rows(folder):
    with open(LISTS / folder / "expected.tsv", encoding="utf-8") as table:
        return list(csv.DictReader(table, delimiter="\t"))


def run(path, options):
    return subprocess.run([CLI, "check", "--format", "json", *options, path], capture_output=True,
                          encoding="utf-8", check=False)


def check(path, options):
    result = run(path, options)
    answer = json.loads(result.stdout or '{"status": "unreadable", "error": {}, "feedback": []}')
    return {**answer, "exit": result.returncode, "error_line": (answer["error"] or {}).get("line")}


class SampleLists(unittest.TestCase):
    def check_row(self, path, options, row):
        answer = check(path, options)
        self.assertRegex(" ".join(answer["feedback"]), FEEDBACK.get(path.name, "|"))
        self.assertNotRegex(" ".join(answer["feedback"]), "--[a-z]")
        if answer["status"] == "unreadable" and row.get("may_refuse") == "yes":
            return

        self.assertIn(answer["status"], row.get("status", answer["status"]).split())
        for field in set(FIELDS) & set(row):
            self.assertEqual(str(answer.get(field)).lower().replace("none", "-"), row[field], field)

    def check_folder(self, folder, usual_options="-"):
        for row in read_rows(folder):
            options = shlex.split(row.get("options", usual_options).removesuffix("-"))
            with self.subTest(file=row["file"], options=options):
                self.check_row(LISTS / folder / row["file"], options, row)

    def test_usual_shapes(self):
        self.check_folder("move-lists")

    def test_hard_shapes(self):
        self.check_folder("hard-lists")

    def test_homework(self):
        self.check_folder("homework", EIGHT_DISKS)

    def test_marking(self):
        self.check_folder("marking")

    def test_look_alikes(self):
        self.check_folder("look-alikes")

    def test_advises_the_order_of_the_moves(self):
        for row in read_rows("marking"):
            if row["file"] in ADVICE:
                path, options = LISTS / "marking" / row["file"], shlex.split(row["options"])
                names = re.findall(r"--peg-names ([\w,]+)", run(path, options).stderr)
                self.assertEqual(names, [ADVICE[row["file"]]])
                self.assertEqual(check(path, [*options, "--peg-names", *names])["status"], "solved")

    def test_reads_the_same_by_the_notation_that_it_reports(self):
        for row in read_rows("move-lists"):
            path = LISTS / "move-lists" / row["file"]
            answer = check(path, [])
            if answer["read_as"] != "boards":
                with self.subTest(file=row["file"], read_as=answer["read_as"]):
                    again = check(path, ["--pattern", answer["read_as"]])
                    self.assertEqual((again["status"], again["moves"]),
                                     (answer["status"], answer["moves"]))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
