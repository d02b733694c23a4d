#!/usr/bin/env python3
"""Measures `reve-cli check`: a class, long lists and refusals.

Usage: bench-check.py REVE_CLI
"""

import os
import pathlib
import subprocess
import sys
import tempfile
import time

DISKS_20_TO_2 = ", ".join(map(str, range(20, 1, -1)))

ENDLESS = {
    "zeros": "cat /dev/zero",
    "random bytes": "cat /dev/urandom",
    "short lines": "yes",
    "blank lines": "yes ''",
    "one line": "yes x | tr -d '\\n'",
    "opening brackets": "yes [",
    "arrows": "yes 'A -> B\nB -> A'",
    "sentences": "yes 'Move disk 1 from peg A to peg B\nMove disk 1 from peg B to peg A'",
    "long sentences": "yes 'Now please be so kind and move the disk number 1 from peg A to peg B'",
    "JSON": "printf [; yes '[1, 1, 2], [1, 2, 1],'",
    "boards": "yes '[2, 1] [] []\n[2] [1] []'",
    "boards of 20 disks": f"yes '[{DISKS_20_TO_2}, 1] [] []\n[{DISKS_20_TO_2}] [1] []'",
    "moves and boards": "yes 'Move disk 1 from A to B\nA: [5, 4, 3, 2]\nB: [1]\nC: []\n\n"
                        "Move disk 1 from B to A\nA: [5, 4, 3, 2, 1]\nB: []\nC: []\n'",
    "moves and remarks": "yes 'A -> B\nDone with this step, on to the next one of them\n"
                         "B -> A\nDone with this step, on to the next one of them'",
    "moves on one line": "yes 'A->B, B->A,' | tr -d '\\n'",
    "numbers on one line": "seq inf | tr '\\n' ' '",
    "JSON objects": "yes '{\"disk\": 1, \"from\": \"A\", \"to\": \"B\", \"note\": \"go on\"}'",
    "prose with numbers": "yes 'There are 3 pegs and 8 disks (see [1], [2]), as in figure 2: A, B'",
    "text after moves": "echo 'A->B\nA->C\nB->C'; yes Done",
}


def report(what, figure, target, is_met):
    print(f"{what:46} {figure:34} target {target:22} {'ok' if is_met else 'MISSED'}", flush=True)
    return is_met


def run(command, stdin=None):
    """The exit status, seconds on the clock and of CPU, and megabytes."""
    start = time.monotonic()
    with subprocess.Popen(command, stdin=stdin, stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    return (process.returncode, time.monotonic() - start, usage.ru_utime + usage.ru_stime,
            usage.ru_maxrss / 1000)


def measure_length(cli, path, n_disks, list_format):
    with open(path, "wb") as file:
        subprocess.run([cli, "solve", "--pegs", "3", "--disks", str(n_disks), "--format",
                        list_format], stdout=file, check=True)
    return min((run([cli, "check", path]) for _ in range(3)), key=lambda result: result[1])


def measure_long_lists(cli, path):
    results = []
    for list_format in ("text", "json", "csv"):
        status, wall, cpu, megabytes = measure_length(cli, path, 20, list_format)
        results.append(report(f"1,048,575 moves as {list_format}",
                              f"{wall:.2f} s (CPU {cpu:.2f} s), {megabytes:.0f} MB",
                              "0.5 s, 30 MB", status == 0 and wall <= 0.5 and megabytes <= 30))

    costs = []
    for n_moves in (250_000, 1_000_000, 4_000_000):
        with open(path, "wb") as file:
            subprocess.run(["sh", "-c", '"$0" solve --pegs 3 --disks 22 | head -n "$1"', cli,
                            str(n_moves + 1)], stdout=file, check=True)
        status, wall, cpu, megabytes = run([cli, "check", path])
        costs.append(cpu / n_moves * 1e9)
        results.append(report(f"{n_moves:,} moves as text",
                              f"{wall:.2f} s, {costs[-1]:.0f} ns a move, {megabytes:.0f} MB",
                              "in step with length", status == 1 and costs[-1] <= 1.5 * costs[0]))
    return all(results)


def measure_class(cli, folder):
    """A third are right, a third waste two moves somewhere, and a third lose a move."""
    solution = subprocess.run([cli, "solve", "--disks", "8"], capture_output=True, text=True,
                              check=True).stdout.splitlines(keepends=True)[1:-1]
    paths = [pathlib.Path(folder, f"{number}.txt") for number in range(1000)]
    for number, path in enumerate(paths):
        at = number // 3 % len(solution)
        *_, disk, _, _, source, _, _, target = solution[at].split()
        back = f"0. Move disk {disk} from peg {target} to peg {source}\n"
        middle = [solution[at], back, solution[at]][:(1, 3, 0)[number % 3]]
        path.write_text("".join(line.partition(" ")[2]
                                for line in solution[:at] + middle + solution[at + 1:]))

    command = [cli, "check", "--pegs", "4", "--disks", "8", "--strict", "--format", "csv", *paths]
    status, wall, cpu, megabytes = min((run(command) for _ in range(3)),
                                       key=lambda result: result[1])
    return report("1,000 files of 8 disks", f"{wall:.2f} s (CPU {cpu:.2f} s), {megabytes:.0f} MB",
                  "1 s", status == 1 and wall <= 1)


def measure_refusal(cli, name, producer):
    with subprocess.Popen(["sh", "-c", producer], stdout=subprocess.PIPE) as source:
        status, wall, cpu, megabytes = run([cli, "check"], source.stdout)
    return report(f"Refusing endless input: {name}",
                  f"{wall:.2f} s (CPU {cpu:.2f} s), {megabytes:.0f} MB", "5 s, 100 MB",
                  status == 2 and wall <= 5 and megabytes <= 100)


def main():
    cli = sys.argv[1]
    with tempfile.TemporaryDirectory() as folder:
        results = [measure_class(cli, folder),
                   measure_long_lists(cli, os.path.join(folder, "list"))]
    results += [measure_refusal(cli, name, producer) for name, producer in ENDLESS.items()]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
