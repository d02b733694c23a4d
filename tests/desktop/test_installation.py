"""What `meson install` gives the desktop besides the programs."""

import os
import re
import subprocess
import unittest
import xml.etree.ElementTree as xml

from gi.repository import GLib

import desktop
from desktop import app_id, prefix, run


def installed(path):
    return prefix() / path.replace("ID", app_id())


def desktop_entry():
    entry = GLib.KeyFile()
    entry.load_from_file(str(installed("share/applications/ID.desktop")), GLib.KeyFileFlags.NONE)
    return entry


def options_of(*command):
    """The long options that a program's own help lists."""
    text = run(*command, "--help", env=desktop.user_environment(desktop.scratch_dir()))
    return set(re.findall(r"^ +(?:-\w, )?(?!--help-)(--[a-z-]+)", text, re.M))


def manual(program):
    return run("man", "--warnings", "--no-hyphenation", "--local-file",
               installed(f"share/man/man6/{program}.6"), env=os.environ | {"LC_ALL": "C"})


def complete(line, cwd=None):
    """What Bash offers for the last word of a command line."""
    script = '''source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                _reve_cli 2>/dev/null; printf '%s\\n' "${COMPREPLY[@]}"'''
    return set(run("bash", "-c", script, "bash",
                   installed("share/bash-completion/completions/reve-cli"), *line.split(" "),
                   cwd=cwd, env={"PATH": f"{prefix()}/bin:{os.defpath}"}).split())


COMMANDS = {"solve", "distance", "check", "explore", "table", "scramble", "levels"}


class Installation(unittest.TestCase):
    def test_desktop_entry_is_valid(self):
        self.assertEqual(run("desktop-file-validate", installed("share/applications/ID.desktop")),
                         "")

    def test_desktop_entry_names_the_program_under_any_prefix(self):
        build = desktop.scratch_dir()
        awkward = '/opt/my games/"$a`/100%'
        run("meson", "setup", "-Dtests=false", f"--prefix={awkward}", build, desktop.SOURCE_DIR)
        entry = GLib.KeyFile()
        entry.load_from_file(str(build / "data/reve.desktop.in"), GLib.KeyFileFlags.NONE)
        for group in entry.get_groups()[0]:
            words = GLib.shell_parse_argv(entry.get_string(group, "Exec"))[1]
            self.assertEqual(words[0].replace("%%", "%"), f"{awkward}/bin/reve")

    def test_counts_are_valid_text_in_locales_that_are_not_utf_8(self):
        for locale in ("fr_FR", "ru_RU.koi8r"):
            text = run(installed("bin/reve-cli"), "table", "--pegs", "3", "--disks", "20",
                       env=desktop.user_environment(desktop.scratch_dir(), LC_ALL=locale),
                       encoding="utf-8")
            self.assertRegex(text, "1\xa0048\xa0575")

    def test_desktop_entry_has_its_icons(self):
        icon = desktop_entry().get_string("Desktop Entry", "Icon")
        for path, size in ((f"scalable/apps/{icon}.svg", "128"),
                           (f"symbolic/apps/{icon}-symbolic.svg", "16")):
            self.assertEqual(xml.parse(installed(f"share/icons/hicolor/{path}")).getroot()
                             .get("width"), size)
        self.assertEqual(run("identify", "-format", "%m %wx%h",
                             installed(f"share/icons/hicolor/48x48/apps/{icon}.png")), "PNG 48x48")

    def test_metainfo_lacks_only_a_homepage(self):
        done = subprocess.run(["appstreamcli", "validate", "--no-net", "--format=yaml",
                               installed("share/metainfo/ID.metainfo.xml")],
                              capture_output=True, text=True)
        self.assertIn("Passed:", done.stdout)
        problems = re.findall(r"tag: (\S+)\s+severity: (?:error|warning)", done.stdout)
        self.assertEqual([tag for tag in problems if tag != "url-homepage-missing"], [])

    def test_metainfo_names_what_is_installed(self):
        metainfo = xml.parse(installed("share/metainfo/ID.metainfo.xml"))
        self.assertTrue(installed(f"share/applications/{metainfo.findtext('launchable')}").exists())
        self.assertEqual({binary.text for binary in metainfo.iterfind("provides/binary")},
                         {path.name for path in installed("bin").iterdir()})

    def test_schema_is_valid(self):
        self.assertTrue(installed("share/glib-2.0/schemas/ID.gschema.xml").exists())
        run("glib-compile-schemas", "--strict", "--dry-run", installed("share/glib-2.0/schemas"))

    def test_saved_games_are_known_by_name_and_by_content(self):
        home = desktop.scratch_dir()
        (home / "mime/packages").mkdir(parents=True)
        (home / "mime/packages/reve.xml").symlink_to(installed("share/mime/packages/ID.xml"))
        run("update-mime-database", home / "mime")
        opens = desktop_entry().get_string_list("Desktop Entry", "MimeType")
        for name, text, is_game in (("named.reve", "text\n", True),
                                    ("unnamed", "reve-game 1\n", True),
                                    ("marked", "\ufeffreve-game 1\n", True),
                                    ("other", "text\n", False)):
            (home / name).write_text(text)
            info = run("gio", "info", "--attributes=standard::content-type", home / name,
                       env=desktop.user_environment(home, XDG_DATA_HOME=str(home)))
            self.assertEqual(info.split()[-1] in opens, is_game, info)

    def test_application_id_is_written_once(self):
        self.assertEqual([path.name for path in desktop.source_files()
                          if path.suffix != ".md" and app_id().encode() in path.read_bytes()],
                         ["meson.build"])

    def test_manuals_describe_every_option(self):
        for program, *command in [["reve"], *(["reve-cli", command] for command in COMMANDS)]:
            options = options_of(installed(f"bin/{program}"), *command)
            self.assertIn("--help", options)
            self.assertEqual(len(options) == 1, command == ["levels"], options)
            self.assertEqual(options - set(re.findall("--[a-z-]+", manual(program))), set())

    def test_completion_offers_every_command_and_its_options(self):
        self.assertEqual(complete("reve-cli "), COMMANDS)
        for command in COMMANDS:
            self.assertEqual(complete(f"reve-cli {command} --"),
                             options_of(installed("bin/reve-cli"), command))

    def test_completion_offers_values(self):
        self.assertEqual(complete("reve-cli solve --format "), {"text", "json", "csv"})
        self.assertEqual(complete("reve-cli check --format = j"), {"json"})
        self.assertEqual(complete("reve-cli table --pegs "), set("345678"))
        self.assertEqual(complete("reve-cli explore --rules "), {"free", "row", "cycle", "star"})
        self.assertEqual(complete("reve-cli check meson.b", desktop.SOURCE_DIR), {"meson.build"})


desktop.main()
