"""Everything by keyboard alone, in several layouts."""

import re

from Xlib import XK, display

import desktop
from app import Listener, Node
from desktop import run
from game import FOUR_DISKS, GameTest, tower
from screens import DIALOGS, SCREENS, on_every_screen

# X's codes for keys, by their places on the keyboard.
DIGIT_ROW = {1: 10, 2: 11, 3: 12, 4: 13}
KEYPAD = {1: 87, 2: 88, 3: 89, 4: 83}
H_KEY, Z_KEY, SLASH_KEY = 43, 52, 61

CONTROLS = {"push button", "toggle button", "spin button", "slider", "combo box"}
TILE = re.compile(r"Level \d+\.\d+, |\d+ \w+ \d{4}, ")
WINDOW_BUTTONS = {"Minimize", "Maximize", "Close"}  # GTK keeps the focus off them.


def controls_shown(node, reached):
    """GTK 4.8 lists a stack's hidden pages too. They are those on which Tab never stopped."""
    is_page = "Component" not in node.accessible.get_interfaces()
    if is_page and not any(each.accessible in reached for each in node.walk()):
        return
    if node.role in CONTROLS and node.name not in WINDOW_BUTTONS and node.has("focusable") and \
            node.has("sensitive"):
        yield node
    # A chapter's levels, like the days of a month, are one stop, and the arrows move among them.
    for child in node.children():
        if not TILE.match(child.name):
            yield from controls_shown(child, reached)


class Layouts(GameTest):
    def start_with(self, layout, key, gives):
        game = self.start("--disks", "4")
        self.addCleanup(run, "setxkbmap", "us")
        game.press("shift")  # X changes to the keyboard that types, and to its layout.
        run("setxkbmap", layout)
        XK.load_keysym_group("cyrillic")
        XK.load_keysym_group("latin2")
        self.assertEqual(display.Display().keycode_to_keysym(key, 0), XK.string_to_keysym(gives))
        return game

    def win(self, game, keys):
        game.move_by_keys(*((keys[source], keys[target]) for source, target in FOUR_DISKS))
        game.expect("///4,3,2,1")

    def step_back_and_forth(self, game, undo, previous, following):
        for key, position in ((undo, "1///4,3,2"), (previous, "1//2/4,3"),
                              (following, "1///4,3,2")):
            game.press(key)
            game.expect(position)

    def test_keypad_without_num_lock(self):
        self.win(self.start_with("us", KEYPAD[1], "KP_End"), KEYPAD)

    def test_keypad_with_num_lock(self):
        game = self.start("--disks", "4")
        game.press("Num_Lock")
        self.addCleanup(game.press, "Num_Lock")
        self.win(game, KEYPAD)

    def test_french(self):
        game = self.start_with("fr", DIGIT_ROW[2], "eacute")
        self.win(game, DIGIT_ROW)
        self.step_back_and_forth(game, "ctrl+z", "comma", "period")

    def test_czech(self):
        game = self.start_with("cz", DIGIT_ROW[2], "ecaron")
        self.win(game, DIGIT_ROW)
        self.step_back_and_forth(game, "ctrl+z", "comma", "period")

    def test_russian_without_a_latin_layout(self):
        game = self.start_with("ru", H_KEY, "Cyrillic_er")
        game.move_by_keys((DIGIT_ROW[1], DIGIT_ROW[2]))
        game.expect("4,3,2/1//")

    def test_russian(self):
        game = self.start_with("ru,us", H_KEY, "Cyrillic_er")
        self.win(game, DIGIT_ROW)
        self.step_back_and_forth(game, f"ctrl+{Z_KEY}", f"shift+{SLASH_KEY}", SLASH_KEY)
        game.press(H_KEY, H_KEY)
        game.expect("///4,3,2,1")


class FocusTest(GameTest):
    def setUp(self):
        self.game = self.start("--disks", "4")
        self.listener = Listener()
        self.addCleanup(self.listener.close)

    def tab(self):
        """Where Tab takes the focus."""
        n_earlier = len(self.listener.focused())
        self.game.press("Tab")
        return Node(self.game.wait_for(lambda: self.listener.focused()[n_earlier:], "a Tab")[-1])

    def tab_round(self):
        """The stops that Tab makes until it is back at one."""
        self.game.describe()  # GTK tells only of objects that have been asked about.
        seen = set()
        while (stop := self.tab()).accessible not in seen:
            seen.add(stop.accessible)
            yield stop

    def tab_to(self, *names):
        for name in names:
            self.assertTrue(any(stop.name.startswith(name) for stop in self.tab_round()), name)


@on_every_screen
class TabOrder(FocusTest):
    """Tab reaches every control and stops only at named ones, and Esc leaves a dialog."""

    def check(self, name, show):
        show(self.game)
        stops = list(self.tab_round())
        if name != "about":  # which is libadwaita's own throughout
            reached = {stop.accessible for stop in stops}
            self.assertEqual([stop for stop in stops if not stop.is_named()], [])
            self.assertEqual([node for node in controls_shown(self.game.front(), reached)
                              if node.accessible not in reached], [])
        if name in DIALOGS:
            self.game.close_window()
            self.game.move_by_keys((1, 2))
            self.game.expect("4,3,2/1//")


class Tasks(FocusTest):
    def test_winning_with_arrows_space_and_enter(self):
        self.tab_to("Peg 2")
        place = 2
        for move in FOUR_DISKS:
            for peg, key in zip(move, ("space", "Return")):
                self.game.press(*["Right"] * (peg - place), *["Left"] * (place - peg), key)
                place = peg
        self.tab_to("One More Disk")
        self.game.press("space")
        self.game.expect("5,4,3,2,1///")

    def test_choosing_a_new_game(self):
        self.game.open_window("ctrl+n")
        self.tab_to("5 pegs")
        self.game.press("space")
        self.tab_to("Disks")
        self.game.press("ctrl+a", 1, 2, "Return")
        self.game.expect(tower(12) + "////")

    def test_typing_in_a_new_game_replaces_the_number_of_disks(self):
        self.game.open_window("ctrl+n")
        self.game.wait_for(self.game.button("Start").is_at_rest, "the dialog to finish opening")
        self.game.press(1, 2, "Return")
        self.game.expect(tower(12) + "///")

    def test_setting_up_a_position(self):
        SCREENS["editor"](self.game)
        self.game.press(1, 3)
        self.tab_to("Play This Puzzle")
        self.game.press("space")
        self.game.expect("4,3,2//1/")

    def test_playing_on_the_learn_page_and_starting_a_game_from_it(self):
        SCREENS["learn"](self.game)
        self.tab_to("Three Pegs Against Four")
        self.game.press("space")
        self.tab_to("Peg A")
        self.game.press("space", "Right", "space")
        self.game.find("Peg B: disk 1")
        self.game.press("alt+1")
        self.game.expect("4,3,2,1///")
        SCREENS["learn"](self.game)
        self.tab_to("The Story")
        self.game.press("space")
        self.tab_to("Play This Position")
        self.game.press("space")
        self.game.find("Peg 1: disks 15, 11")


desktop.main()
