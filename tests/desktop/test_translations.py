"""Every string can be translated, and what programs read is the same in every language."""

import re
import unittest

import desktop
from desktop import SOURCE_DIR, prefix, run

PO_DIR = SOURCE_DIR / "po"
LOCALES = ["de_DE.UTF-8", "es_ES.UTF-8", "fr_FR.UTF-8", "ar_EG.UTF-8", "fa_IR.UTF-8", "tr_TR.UTF-8"]
TRANSLATABLE = re.compile(r'\b(N?C?_|Q_|g_d\w*gettext2?|n?gettext) ?\(\s*"|translatable="(yes|true)"')


def listed_in(name):
    return [line for line in (PO_DIR / name).read_text().splitlines() if not line.startswith("#")]


def cli(locale, *arguments, **options):
    environment = desktop.user_environment(desktop.scratch_dir(), LC_ALL=locale)
    return run(prefix() / "bin/reve-cli", *arguments, env=environment, **options)


class Sources(unittest.TestCase):
    def test_every_file_with_strings_is_in_potfiles(self):
        with_strings = {str(path.relative_to(SOURCE_DIR)) for path in (SOURCE_DIR / "src").rglob("*")
                        if path.is_file() and TRANSLATABLE.search(path.read_text(errors="ignore"))}
        self.assertGreater(len(with_strings), 10)
        self.assertEqual(with_strings - set(listed_in("POTFILES")), set())

    def test_every_file_in_potfiles_exists(self):
        self.assertEqual([name for name in listed_in("POTFILES")
                          if not (SOURCE_DIR / name).exists()], [])


class Output(unittest.TestCase):
    def test_locales_are_installed(self):
        for locale in LOCALES:
            self.assertEqual(run("locale", "charmap", env={"LC_ALL": locale}), "UTF-8\n", locale)

    def test_what_programs_read_is_the_same_in_every_locale(self):
        # Eleven disks on three pegs take 2,047 moves: enough for digits to be grouped.
        puzzle = ["--pegs", "3", "--disks", "11"]
        moves = cli("C", "solve", *puzzle, "--format", "csv")
        for arguments, text in ((["solve", *puzzle, "--format", "json"], ""),
                                (["solve", *puzzle, "--format", "csv"], ""),
                                (["table", "--disks", "64", "--format", "csv"], ""),
                                (["check", "--format", "json", "-"], moves),
                                (["distance", "--time-limit", "2.5"], "11,10,9,8,7,6,5,4,3,2,1//")):
            expected = cli("C", *arguments, input=text)
            self.assertIn("2047", expected)
            for locale in LOCALES:
                self.assertEqual(cli(locale, *arguments, input=text), expected, (locale, arguments))

    def test_text_for_people_groups_digits_as_the_locale_does(self):
        self.assertIn("2,047", cli("en_US.UTF-8", "table", "--disks", "11"))
        self.assertIn("2.047", cli("de_DE.UTF-8", "table", "--disks", "11"))


desktop.main()
