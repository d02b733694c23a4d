"""A desktop for tests: the installed programs, a window manager, real input and a screen reader.

Test programs run under tests/support/with-display and end with `desktop.main()`. They use the
installation in $REVE_PREFIX, or else install $REVE_BUILD_DIR into a folder of their own.
"""

import atexit
import functools
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

SOURCE_DIR = Path(__file__).resolve().parents[2]

# Only a failing test waits this long. It allows for the sanitizers on a busy machine.
PATIENCE = float(os.environ.get("REVE_PATIENCE", 60))


def run(*command, **options):
    """The output of a command that must succeed."""
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    if done.returncode != 0:
        raise AssertionError(f"{command} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def wait_for(condition, what):
    """The first true value of `condition()`. `what` is a text, or a function that makes one."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.02)
    return value


def source_files():
    """Every file of the source tree, less hidden ones and what builds leave there."""
    for folder, subfolders, names in os.walk(SOURCE_DIR):
        subfolders[:] = [name for name in subfolders if not name.startswith((".", "_"))
                         and not Path(folder, name, "meson-private").exists()]
        yield from (Path(folder, name) for name in names if not name.startswith("."))


def scratch_dir():
    path = Path(tempfile.mkdtemp(prefix="reve-test-"))
    atexit.register(shutil.rmtree, path, ignore_errors=True)
    return path


def stop(process):
    process.send_signal(signal.SIGTERM)
    process.wait(PATIENCE)


def start_service(*command, **options):
    """Starts a program that runs until the tests end."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                               **options)
    atexit.register(stop, process)
    return process


@functools.cache
def stage():
    """What stands before the paths that the build was configured with."""
    if "REVE_PREFIX" in os.environ:
        return ""

    folder = scratch_dir()
    run("meson", "install", "--no-rebuild", "--destdir", folder,
        "-C", os.environ.get("REVE_BUILD_DIR", SOURCE_DIR / "_build"))
    # What Meson leaves to a package's installer.
    run("glib-compile-schemas", next(folder.glob("**/glib-2.0/schemas")))
    return str(folder)


@functools.cache
def prefix():
    return Path(os.environ.get("REVE_PREFIX") or next(Path(stage()).glob("**/bin")).parent)


@functools.cache
def app_id():
    return re.findall(r"^app_id = '(.*)'", (SOURCE_DIR / "meson.build").read_text(), re.M)[0]


def translated_locales():
    """A locale for each language that the programs speak besides English."""
    countries = {"ar": "EG"}
    return [f"{language}_{countries.get(language, language.upper())}.UTF-8"
            for language in (SOURCE_DIR / "po/LINGUAS").read_text().split()]


def user_environment(home, **changes):
    """That of a user whose home is `home`, and who has nothing but the installation."""
    environment = {name: value for name, value in os.environ.items()
                   if not name.startswith(("XDG_", "GSETTINGS_", "LC_", "LANG", "GTK_"))}
    environment.update(HOME=str(home), XDG_RUNTIME_DIR=str(home), LC_ALL="en_US.UTF-8",
                       GSETTINGS_BACKEND="keyfile", GIO_USE_VFS="local",
                       G_DEBUG="fatal-warnings")
    if "REVE_TOOLKIT_SCHEMAS" in os.environ:  # A GTK that is not the system's needs its own.
        environment.update(GSETTINGS_SCHEMA_DIR=os.environ["REVE_TOOLKIT_SCHEMAS"])
    if stage():
        environment.update(XDG_DATA_DIRS=f"{prefix()}/share:/usr/share",
                           REVE_LOCALEDIR=f"{prefix()}/share/locale")
    return environment | changes


class TapResult(unittest.TestResult):
    """Reports in the Test Anything Protocol, as the C tests do."""

    def startTest(self, test):
        super().startTest(test)
        self.earlier_problems = len(self.errors), len(self.failures)

    def stopTest(self, test):
        super().stopTest(test)
        n_errors, n_failures = self.earlier_problems
        problems = self.errors[n_errors:] + self.failures[n_failures:]
        for case, trace in problems:
            print(case, trace, sep="\n", file=sys.stderr)
        name = test.id().removeprefix("__main__.")
        print("not ok" if problems else "ok", self.testsRun, name, flush=True)


def main():
    """Runs the calling program's tests, or those whose names hold one of its arguments."""
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in sys.argv[1:]] or None
    tests = loader.loadTestsFromModule(sys.modules["__main__"])
    print(f"1..{tests.countTestCases()}", flush=True)
    sys.exit(not tests.run(TapResult()).wasSuccessful())
