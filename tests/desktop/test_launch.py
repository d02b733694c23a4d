"""The ways to start the program, and what it remembers from the last time."""

import configparser
import re
import shlex
import subprocess

import desktop
from desktop import app_id, prefix
from game import Game, GameTest
from saving import data_folder, is_kept


class Launch(GameTest):
    def test_the_first_launch_has_five_disks_and_the_rules(self):
        game = self.start()
        game.expect("5,4,3,2,1///")
        game.find("Bring all the disks to peg 4.*", "label")
        game.find(".*never onto a smaller disk.*", "label")
        self.assertEqual(len(game.root.children()), 1)

    def test_options_choose_the_game(self):
        game = self.start("--pegs", "8", "--disks", "2")
        game.expect("2,1///////")
        game.launch_again("--puzzle", "5 4 / 3 / 2,1 /")
        game.expect("5,4/3/2,1/")

    def test_options_choose_the_rules_or_a_level(self):
        game = self.start("--rules", "12,23,31", "--disks", "2")
        for arguments, text in (((), "2,1//://2,1@12,23,31\n"),
                                (("--rules", "row"), "5,4,3,2,1///:///5,4,3,2,1@row\n"),
                                (("--puzzle", "2/1/", "--rules", "cycle"), "2/1/://2,1@cycle\n"),
                                (("--level", "1.3"), "origin level 1.3\n"),
                                (("--daily", "2026-12-05"), "origin day 2026-12-05\n")):
            game.launch_again(*arguments)
            game.wait_for(lambda: is_kept(game.home, text), text)

    def test_bad_options_get_one_line_and_status_2(self):
        environment = desktop.user_environment(desktop.scratch_dir(), DISPLAY="")
        for arguments, cause in (("--pegs 2", "3 to 8"), ("--pegs 9", "3 to 8"),
                                 ("--disks 0", "64"), ("--disks 65", "64"),
                                 ("--pegs 3 --disks 21", "20"), ("--disks many", "many"),
                                 ("--puzzle 1,2///", "[Dd]isk 2"), ("--pegs", "--pegs"),
                                 ("--puzzle 1// --pegs 4", "--puzzle"), ("--towers", "--towers"),
                                 ("--rules zigzag", "zigzag"), ("--rules 12,23", "[Pp]eg"),
                                 ("--rules row --disks 17", "1 to 16"),
                                 ("--rules 12,23,31 --pegs 4", "[Pp]eg 4"),
                                 ("--puzzle 1//@row --rules cycle", "--rules"),
                                 ("--level 99.1", "99.1"), ("--level 1.1 --pegs 3", "--level"),
                                 ("--daily soon", "soon"), ("--daily today --pegs 3", "--daily"),
                                 ("missing.reve", "missing.reve")):
            with self.subTest(arguments):
                done = subprocess.run([prefix() / "bin/reve", *arguments.split()], env=environment,
                                      capture_output=True, text=True, timeout=desktop.PATIENCE)
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertRegex(done.stderr, rf"\A.*{cause}.*\n\Z")

    def test_the_desktop_entry_and_its_actions_start_games(self):
        entry = configparser.ConfigParser(interpolation=None)
        entry.read(prefix() / f"share/applications/{app_id()}.desktop")
        for group, position in (("Desktop Entry", "5,4,3,2,1///"),
                                ("Desktop Action new-game-3", "5,4,3,2,1//"),
                                ("Desktop Action new-game-4", "5,4,3,2,1///")):
            program, *arguments = shlex.split(entry[group]["Exec"].removesuffix("%F"))
            self.start(*arguments, command=[desktop.stage() + program]).expect(position)
            self.doCleanups()

    def test_each_translation_is_found(self):
        for locale in desktop.translated_locales():
            game = self.start(LC_ALL=locale)
            self.assertNotEqual(game.button("New Game").name, "New Game")
            self.doCleanups()

    def test_quitting_by_key_ends_it(self):
        game = Game().wait_until_open()
        game.press("ctrl+q")
        game.quit(how=None)

    def test_the_game_window_and_preferences_come_back_after_sigterm(self):
        first = self.start("--disks", "6")
        first.move_by_keys((1, 2), (1, 3), (1, 4))
        first.press("comma")
        first.expect("6,5,4,3/1/2/")
        first.resize(900, 620)
        first.open_window("ctrl+comma")
        first.control("Show Clock", ("box", "switch")).act()
        first.wait_until_gone("Time", "label")
        first.close_window()
        first.quit()

        second = self.start(home=first.home)
        second.expect("6,5,4,3/1/2/")
        self.assertEqual(second.geometry()[2:], (900, 620))
        self.assertIsNone(second.look_for("Time", "label"))
        second.press("period")
        second.expect("6,5,4/1/2/3")

    def test_saved_games_are_the_same_in_every_locale(self):
        def save(locale):
            game = self.start("--disks", "30", LC_ALL=locale)
            game.move_by_keys(*[(1, 2), (2, 1)] * 500, (1, 4))
            game.wait_for(lambda: game.position().endswith("//1"), "the last move")
            game.quit()
            text = next(data_folder(game.home).glob("games/*.reve")).read_text()
            return re.sub(r"(?m)^(clock|played) [0-9.]+$", r"\1", text)

        expected = save("C.UTF-8")
        self.assertIn("1001", expected)
        for locale in ("de_DE.UTF-8", "ar_EG.UTF-8"):
            self.assertEqual(save(locale), expected, locale)

    def test_it_draws_under_wayland(self):
        home = desktop.scratch_dir()
        desktop.start_service("weston", "--backend=headless-backend.so", "--use-pixman",
                              "--shell=kiosk-shell.so", "--socket=wayland", "--no-config",
                              env=desktop.user_environment(home))
        desktop.wait_for((home / "wayland").exists, "the compositor")
        game = Game("--disks", "3", home=home, DISPLAY="", GDK_BACKEND="wayland",
                    WAYLAND_DISPLAY="wayland")
        self.addCleanup(game.quit)
        game.wait_until_drawn()
        game.button("Auto Solve").act()
        game.find(".*Solved in 5 moves.*")


desktop.main()
