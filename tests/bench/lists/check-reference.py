#!/usr/bin/env python3
"""Compares `reve-cli check` with the expected answer for each reference move list.

Usage: check-reference.py REVE_CLI
"""

import csv
import json
import os
import pathlib
import subprocess
import sys

FIELDS = ("exit", "pegs", "disks", "moves", "legal", "solved", "shortest", "error_line")


def check(cli, folder, row):
    options = [] if row["options"] == "-" else row["options"].split()
    result = subprocess.run([cli, "check", *options, "--format", "json", folder / row["file"]],
                            capture_output=True, text=True, check=False)
    answer = json.loads(result.stdout or "{}")
    answer["exit"] = result.returncode
    answer["error_line"] = (answer.get("error") or {}).get("line", "-")
    wrong = [f"{field} is {answer.get(field)}, not {row[field]}"
             for field in FIELDS if str(answer.get(field, "-")).lower() != row[field]]
    if wrong:
        print(f"{row['file']}: {'; '.join(wrong)} {result.stderr.strip()}")
    return not wrong


def main():
    folder = pathlib.Path(os.environ.get("REVE_REFERENCE", "../shared/reference")) / "move-lists"
    if not folder.is_dir():
        print("Reference move lists: skipped, as REVE_REFERENCE does not lead to them")
        return 0

    with open(folder / "expected.tsv", encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    n_right = sum(check(sys.argv[1], folder, row) for row in rows)
    print(f"Reference move lists read as expected: {n_right} (target {len(rows)})")
    return 0 if n_right == len(rows) else 1


if __name__ == "__main__":
    sys.exit(main())
