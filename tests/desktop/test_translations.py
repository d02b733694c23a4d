"""Every string can be translated, and what programs read is the same in every language."""

import re
import unittest

import desktop
from desktop import SOURCE_DIR, prefix, run

PO_DIR = SOURCE_DIR / "po"
LOCALES = [f"{name}.UTF-8" for name in ("de_DE", "es_ES", "fr_FR", "ar_EG", "fa_IR", "tr_TR")]
TRANSLATABLE = re.compile(r'\b(N?C?_|Q_|g_d\w*gettext2?|n?gettext) ?\(\s*"|translatable=')


def listed_in(name):
    return [line for line in (PO_DIR / name).read_text().splitlines() if not line.startswith("#")]


def cli(locale, *arguments, **options):
    environment = desktop.user_environment(desktop.scratch_dir(), LC_ALL=locale)
    return run(prefix() / "bin/reve-cli", *arguments, env=environment, **options)


class Sources(unittest.TestCase):
    def test_every_file_with_strings_is_in_potfiles(self):
        with_strings = {str(path.relative_to(SOURCE_DIR))
                        for path in (SOURCE_DIR / "src").rglob("*")
                        if path.is_file() and TRANSLATABLE.search(path.read_text(errors="ignore"))}
        self.assertGreater(len(with_strings), 10)
        self.assertEqual(with_strings - set(listed_in("POTFILES")), set())

    def test_every_file_in_potfiles_exists(self):
        self.assertEqual([name for name in listed_in("POTFILES")
                          if not (SOURCE_DIR / name).exists()], [])


class Catalogues(unittest.TestCase):
    def test_every_string_is_translated(self):
        template = desktop.scratch_dir() / "reve.pot"
        # The keywords are those that Meson's "glib" preset adds to xgettext's own.
        run("xgettext", "--from-code=UTF-8", "-k_", "-kN_", "-kC_:1c,2", "-kNC_:1c,2",
            "-kg_dngettext:2,3", "-kg_dpgettext2:2c,3", "--files-from=po/POTFILES",
            "--output", template, cwd=SOURCE_DIR)
        for language in listed_in("LINGUAS"):
            with self.subTest(language):
                run("msgcmp", "--no-fuzzy-matching", PO_DIR / f"{language}.po", template)

    def test_formats_and_plurals_are_right(self):
        for language in listed_in("LINGUAS"):
            run("msgfmt", "--check", "--output-file=/dev/null", PO_DIR / f"{language}.po")

    def test_the_installed_programs_speak_each_language(self):
        english = cli("C.UTF-8", "solve", "--disks", "2").splitlines()[-1]
        for locale in desktop.translated_locales():
            self.assertNotEqual(cli(locale, "solve", "--disks", "2").splitlines()[-1], english)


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
