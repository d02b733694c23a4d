"""The real Orca, without a voice: what it would say is read from its log."""

import atexit
import functools
import json
import re
import subprocess
import time
from pathlib import Path

import desktop
from app import is_on_bus, start_desktop

# Orca has had its say once it has logged nothing for so many seconds.
PAUSE = 0.8

SETTINGS = {
    "general": {"enableKeyEcho": False, "enableBraille": False, "enableSound": False},
    "profiles": {"default": {"profile": ["Default", "default"]}},
    "pronunciations": {},
    "keybindings": {},
}

UTTERANCE = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?(?:\{|None|\[|$)", re.S | re.M)


def another_runs():
    """Orca refuses to run twice for one user."""
    return subprocess.run(["pgrep", "-x", "orca"], stdout=subprocess.DEVNULL).returncode == 0


@functools.cache
def start_bus_launcher():
    """Orca asks it whether accessibility is on."""
    start_desktop()
    desktop.start_service(next(Path("/usr").glob("lib*/at-spi-bus-launcher")),
                          env=desktop.user_environment(desktop.scratch_dir(), G_DEBUG=""))
    desktop.wait_for(lambda: is_on_bus("org.a11y.Bus"), "the accessibility bus")


class Orca:
    """One for each program: libatspi 2.46 can hang in dropping its key grabs once that has gone."""

    def __init__(self):
        start_bus_launcher()
        home = desktop.scratch_dir()
        self.log = home / "log"
        self.log.touch()
        (home / "user-settings.conf").write_text(json.dumps(SETTINGS))
        (home / "orca-customizations.py").write_text(
            "from orca import debug\ndebug.debugFile.reconfigure(line_buffering=True)\n")
        environment = desktop.user_environment(
            home, G_DEBUG="", SPEECHD_ADDRESS=f"unix_socket:{home}/none", SPEECHD_CMD="/bin/false")

        desktop.wait_for(lambda: not another_runs(), "another Orca to end")
        self.process = subprocess.Popen(["orca", "--user-prefs", home, "--debug-file", self.log],
                                        env=environment, stdout=subprocess.DEVNULL,
                                        stderr=subprocess.DEVNULL)
        self.reader = self.log.open(errors="replace")
        atexit.register(self.stop)
        desktop.wait_for(self._has_started, "Orca to start")
        self.listen()

    def stop(self):
        self.process.kill()  # It handles no other signal until its next event.
        self.process.wait()
        self.reader.close()

    def _has_started(self):
        log = self.log.read_text(errors="replace")
        assert self.process.poll() is None, f"Orca ended:\n{log}"
        return "Startup complete" in log

    def listen(self, until=""):
        """All that it has said since the last time, once that includes a match for `until`."""
        text, last_sign = "", time.monotonic()

        def heard():
            return [" ".join(words.split()) for words in UTTERANCE.findall(text) if words.strip()]

        def has_finished():
            nonlocal text, last_sign
            if more := self.reader.read():
                text, last_sign = text + more, time.monotonic()
            return time.monotonic() - last_sign > PAUSE and re.search(until, " | ".join(heard()))

        desktop.wait_for(has_finished, lambda: f"Orca to say {until!r}. It said {heard()}")
        return heard()
