#!/usr/bin/env python3
"""`reve-cli check` as scripts see it. Usage: test-check-command.py REVE_CLI PO_BUILD_FOLDER"""

import csv
import io
import json
import os
import pathlib
import subprocess
import sys
import tempfile
import unittest

CLI, CATALOGUES = (os.path.abspath(path) for path in sys.argv[1:3])
TWO_DISKS = "A -> B\nA -> C\nB -> C\n"
LOCALES = {"de": "de_DE.utf8", "es": "es_ES.utf8", "fr": "fr_FR.utf8", "ar": "ar_EG.utf8"}


def cli(*arguments, text="", **environment):
    return subprocess.run([CLI, *arguments], input=text, capture_output=True, encoding="utf-8",
                          check=False, env={**os.environ, **environment})


def check(text, *options, **environment):
    result = cli("check", "--format", "json", *options, text=text, **environment)
    return result.returncode, json.loads(result.stdout)


class Check(unittest.TestCase):
    def test_answers_with_the_documented_fields(self):
        status, answer = check("Title\nA -> D\nA -> D\n", "--disks", "8")
        del answer["assumptions"], answer["feedback"]
        self.assertEqual(status, 1)
        self.assertEqual(answer, {
            "pegs": 4, "disks": 8, "start": "8,7,6,5,4,3,2,1///", "goal": "///8,7,6,5,4,3,2,1",
            "moves": 1, "legal": False, "solved": False, "shortest": 33, "proven": True,
            "lower_bound": 33, "rules": "free", "file": "-", "status": "illegal",
            "position": "8,7,6,5,4,3,2///1", "to_go": 32, "first_waste": None,
            "read_as": "{from} -> {to}", "skipped": 1,
            "error": {"line": 3, "move": 2, "message": "Disk 2 cannot go on disk 1",
                      "code": "onto-smaller"}})

    def test_exits_by_the_verdict(self):
        self.assertEqual(cli("check", "-", text=TWO_DISKS).returncode, 0)
        self.assertEqual(cli("check", "--disks", "3", text=TWO_DISKS).returncode, 1)
        self.assertEqual(cli("check", "--to", "/2,1/", text=TWO_DISKS).returncode, 1)

    def test_refuses_on_standard_error(self):
        for arguments, text in ([[], ""], [["--run", "0"], TWO_DISKS], [["no-such-file"], ""],
                                [["--strict"], TWO_DISKS], [["--columns", "x" * 300], ""]):
            result = cli("check", *arguments, text=text)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertRegex(result.stderr, r"\Areve-cli: .+\n\Z")

    def test_says_the_verdict_and_the_goal_in_words(self):
        report = cli("check", text="A -> C\nA -> B\nC -> A\nA -> B\n").stdout
        self.assertIn("whole stack on peg 2", report)
        self.assertTrue(report.endswith("Solves 2 disks from A to B in 4 moves.\n"
                                        "A shortest route has 3 moves.\n"))

    def test_takes_the_options_that_it_advises(self):
        self.assertIn("--columns to,from", cli("check", text="B A\nC A\nC B\n").stderr)
        self.assertEqual(check("B A\nC A\nC B\n", "--columns", "to,from")[0], 0)
        self.assertEqual(check(TWO_DISKS + "\n" + TWO_DISKS, "--run", "2")[1]["moves"], 3)
        self.assertEqual(check(TWO_DISKS, "--peg-names", "C,B,A")[1]["goal"], "2,1//")

    def test_reads_a_large_pipe_whole_up_to_the_limit(self):
        spaces = " " * 2000
        there_and_back = f"A -> B{spaces}\nB -> A{spaces}\n"
        status, answer = check(there_and_back * 20_000 + TWO_DISKS)
        self.assertEqual((status, answer["moves"]), (0, 40_003))
        self.assertIn("limit of 256 MiB", cli("check", text=there_and_back * 67_000).stderr)

    def test_keeps_a_line_as_plain_text(self):
        line = '=SUM<b>%s %n "\\ </b>\x07: A -> B'
        status, answer = check(f"{line}\n" + TWO_DISKS[7:])
        self.assertEqual(status, 0)
        self.assertIn('=SUM<b>%s %n "\\ </b>: A -> B', answer["assumptions"][0])

    def test_reads_what_solve_writes_in_every_language(self):
        installed = subprocess.run(["locale", "-a"], capture_output=True, check=True).stdout.split()
        environments: list = [{}] + [
            {"LC_ALL": locale, "LANGUAGE": language, "REVE_LOCALEDIR": CATALOGUES}
            for language, locale in LOCALES.items()
            if locale.encode() in installed and pathlib.Path(CATALOGUES, language).is_dir()]
        puzzles = {"1///": 1, "//1:1//": 1, "/2/1:/2,1/": 1, "2/1/": 2, "2,1///": 3, "//2,1": 0,
                   "3/2/1/:1/2/3/": 3, "11,10,9,8,7,6,5,4,3,2,1//": 2047}
        for environment in environments:
            for puzzle, length in puzzles.items():
                with self.subTest(puzzle=puzzle, **environment):
                    solution = cli("solve", "--puzzle", puzzle, **environment).stdout
                    status, answer = check(solution, **environment)
                    self.assertEqual((status, answer["moves"]), (0, length))
                    self.assertEqual(answer, check(solution)[1])


class Marking(unittest.TestCase):
    """A class hands in two disks, from A to C."""

    OPTIONS = ("--pegs", "3", "--disks", "2", "--strict")
    LISTS = {"right": TWO_DISKS, "empty": "", "=1+1": "=cmd|x: A -> C\nA -> C\n",
             'wrong, "peg"': "A -> C\nA -> B\nC -> B\n", "slow": "A -> C\nC -> A\n" + TWO_DISKS}

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)
        for name, text in self.LISTS.items():
            pathlib.Path(name).write_text(text, encoding="utf-8")

    def test_gives_a_row_to_each_file_whatever_is_wrong_with_it(self):
        result = cli("check", *self.OPTIONS, "--format", "csv", *self.LISTS, "missing", ".")
        rows = list(csv.DictReader(io.StringIO(result.stdout)))
        self.assertEqual(result.returncode, 2)
        self.assertEqual([tuple(row.values())[:4] for row in rows], [
            ("right", "solved", "3", "3"), ("empty", "unreadable", "", ""),
            ("'=1+1", "illegal", "1", "3"), ('wrong, "peg"', "unfinished", "3", "3"),
            ("slow", "solved", "5", "3"), ("missing", "unreadable", "", ""),
            (".", "unreadable", "", "")])
        self.assertEqual([row["feedback"][:1].isalpha() for row in rows], [False] + 6 * [True])

    def rows(self, *arguments, **environment):
        result = cli("check", *self.OPTIONS, "--format", "csv", *arguments, **environment)
        return list(csv.DictReader(io.StringIO(result.stdout)))

    def test_needs_the_size_for_a_class(self):
        for arguments in (["right", "slow"], ["--format", "csv", "right"],
                          ["--disks", "2", "right", "slow"]):
            result = cli("check", *arguments)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertRegex(result.stderr, r"\Areve-cli: .*--pegs 4 --disks 8.*\n\Z")
        self.assertEqual(cli("check", "--puzzle", "2,1//", "right", "slow").returncode, 0)

    def test_goes_from_first_to_last_unless_told_otherwise(self):
        self.assertEqual(cli("check", "--disks", "2", 'wrong, "peg"').returncode, 1)
        self.assertEqual(cli("check", "--disks", "2", "--to", "any", 'wrong, "peg"').returncode, 0)
        self.assertEqual(check("B A\nB C\nA C\n", "--disks", "2", "--from", "any")[0], 0)
        self.assertEqual(cli("solve", "--disks", "2", "--to", "any").returncode, 2)

    def test_says_how_a_row_was_reached(self):
        self.assertEqual(list(self.rows("-", text="Title\n" + TWO_DISKS)[0].items())[5:],
                         [("proven", "true"), ("read_as", "{from} -> {to}"), ("skipped", "1")])
        solution = cli("solve", "--pegs", "5", "--disks", "25", "--time-limit", "0").stdout
        result = cli("check", "--pegs", "5", "--disks", "25", "--time-limit", "0", "--format",
                     "csv", text=solution)
        self.assertEqual(next(csv.DictReader(io.StringIO(result.stdout)))["proven"], "false")

    def test_writes_csv_that_any_spreadsheet_takes_for_text(self):
        for line in ("error;=1+1;", 'x; "@SUM(1)";+1', "x;-2+3"):
            table = cli("check", *self.OPTIONS, "--format", "csv", text=f"A -> B\n{line}\n").stdout
            self.assertTrue(table.isascii())
            self.assertIn(line[-2:], table)
            self.assertNotRegex(table, r';[ "]*[-=+@]')

    def test_writes_the_same_csv_in_every_language(self):
        self.assertEqual(self.rows(*self.LISTS),
                         self.rows(*self.LISTS, LC_ALL="de_DE.utf8", LANGUAGE="de",
                                   REVE_LOCALEDIR=CATALOGUES))

    def test_gives_advice_to_the_teacher_and_not_the_student(self):
        pathlib.Path("twice").write_text(TWO_DISKS + "\n" + TWO_DISKS, encoding="utf-8")
        result = cli("check", *self.OPTIONS, "--format", "csv", "right", "twice")
        self.assertNotIn("--run", result.stdout)
        self.assertRegex(result.stderr, r"\Areve-cli: twice: .*--run 2.\n\Z")

    def test_gives_a_line_of_json_to_each_file(self):
        result = cli("check", *self.OPTIONS, "--format", "json", *self.LISTS, "missing")
        answers = [json.loads(line) for line in result.stdout.splitlines()]
        self.assertEqual([answer["file"] for answer in answers], [*self.LISTS, "missing"])
        self.assertEqual([(answer["error"] or {}).get("code") for answer in answers],
                         [None, "unreadable", "onto-smaller", None, None, "cannot-open"])

    def test_exits_with_the_highest_status(self):
        self.assertEqual(cli("check", *self.OPTIONS, "right", "slow").returncode, 0)
        self.assertEqual(cli("check", *self.OPTIONS, "=1+1", "right").returncode, 1)
        self.assertEqual(cli("check", "--require-shortest", "right").returncode, 0)
        self.assertEqual(cli("check", *self.OPTIONS, "--require-shortest", "right",
                             "slow").returncode, 1)

    def test_a_spreadsheet_passes_no_list_that_had_to_be_shorter(self):
        for options, status in (((), "solved"), (("--require-shortest",), "too-long")):
            table = cli("check", *self.OPTIONS, *options, "--format", "csv", "slow").stdout
            self.assertEqual(table.splitlines()[1].split(",")[:2], ["slow", status])

    def test_holds_a_list_to_the_goal_peg_and_the_rules(self):
        self.assertEqual(cli("check", "--to", "b", 'wrong, "peg"').returncode, 0)
        self.assertEqual(cli("check", "--to", "C", 'wrong, "peg"').returncode, 1)
        answer = check(TWO_DISKS, "--rules", "row")[1]
        self.assertEqual((answer["rules"], answer["moves"], answer["shortest"],
                          answer["error"]["code"]), ("row", 1, 8, "against-rules"))

    def test_reads_what_solve_writes_under_any_rules(self):
        for rules in ("row", "cycle", "star", "12,23,34,41,13"):
            for list_format in ("text", "json"):
                solution = cli("solve", "--disks", "3", "--rules", rules, "--format", list_format)
                status, answer = check(solution.stdout, "--require-shortest")
                self.assertEqual((status, answer["proven"]), (0, True))
                self.assertNotEqual(answer["rules"], "free")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
