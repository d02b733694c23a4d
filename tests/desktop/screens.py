"""Every screen of the program, and the way to it by keyboard in any language."""

import desktop


def open_from_menu(item):
    def show(game):
        game.choose(item)
        game.wait_for_window()

    return show


def show_game(game):
    game.press(1, 2, 2, 3, "h")
    game.button("Next Mistake")


def show_win(game):
    game.press("s")
    game.button("Pause")
    game.press("End")
    game.button("One More Disk")


def show_code(game):
    game.press("s")
    game.button("Pause")
    game.press("p")
    game.control("Code", "page tab").act()
    game.button("Step Into")


def show_learn(game):
    game.press("alt+2")
    game.button("The Story")


def show_section(title, button):
    def show(game):
        show_learn(game)
        game.button(title).act()
        game.button(button)

    return show


def show_puzzles(game):
    game.press("alt+3")
    game.button("Levels")


def show_records(game):
    show_puzzles(game)
    game.button("Records").act()


def show_stars(game):
    game.launch_again("--level", "1.3")
    game.expect("2,1//")
    game.move_by_keys((1, 3), (3, 2), (1, 3), (2, 3))
    game.button("Show the Detour")


def show_editor(game):
    game.choose("Set _Up a Position")
    game.button("Play This Puzzle")


def show_assignment(game):
    game.launch_again(desktop.SOURCE_DIR / "tests/cli/lists/homework")
    game.button("Apply")
    game.wait_for(lambda: game.front().name == game.translate("Assignment"), "the assignment")


def show_class(game):
    show_assignment(game)
    game.button("Apply").act()
    game.wait_for(lambda: game.front().name == "homework", "the class")
    game.wait_for(lambda: game.button("Export…").has("sensitive"), "the marks")


def show_submission(game):
    show_class(game)
    game.click(game.find("debug-prints.txt, .*"))
    game.button("Next Move")


PAGES = {
    "game": show_game, "win": show_win, "stars": show_stars, "code": show_code,
    "learn": show_learn, "exercise": show_section("Write It for Four Pegs", "Show Answer"),
    "split": show_section("The Split", "Watch This Split"),
    "map": show_section("The Map", "Play From Here"),
    "rows": show_section("Find the Best Splits", "Check"),
    "homework": show_section("Now Write It", "Paste Output"),
    "puzzles": show_puzzles, "records": show_records, "editor": show_editor,
}

DIALOGS = {
    "new_game": lambda game: game.open_window("ctrl+n"),
    "export": lambda game: game.open_window("ctrl+e"),
    "preferences": open_from_menu("_Preferences"),
    "shortcuts": lambda game: game.open_window("ctrl+question"),
    "help": lambda game: game.open_window("F1"),
    "about": open_from_menu("_About Reve’s Puzzle"),
}

CLASS = {"assignment": show_assignment, "class": show_class, "submission": show_submission}

SCREENS = PAGES | DIALOGS | CLASS


def on_every_screen(test_class):
    """Gives a class one test for each screen, which calls its `check(name, show)`."""
    for name, show in SCREENS.items():
        setattr(test_class, f"test_{name}", lambda self, screen=(name, show): self.check(*screen))
    return test_class
