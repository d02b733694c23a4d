"""The board of the running program, in the English names that its interface promises."""

import gettext
import re
import unittest

import desktop
from app import App, xdotool

# Nine moves, the fewest for four disks on four pegs.
FOUR_DISKS = [(1, 2), (1, 3), (2, 3), (1, 2), (1, 4), (2, 4), (3, 1), (3, 4), (1, 4)]


def tower(n_disks):
    return ",".join(str(disk) for disk in range(n_disks, 0, -1))


def after(position, *moves):
    """The position that moves lead to. Each is the pegs that it joins, and must be legal."""
    pegs = [[int(disk) for disk in peg.split(",") if disk] for peg in position.split("/")]
    for *_, source, target in moves:
        disk = pegs[source - 1].pop()
        assert disk < min(pegs[target - 1], default=65), f"{source} to {target} is illegal"
        pegs[target - 1].append(disk)
    return "/".join(",".join(map(str, peg)) for peg in pegs)


class Game(App):
    def translate(self, text):
        """As the program shows it, without the mark of a mnemonic."""
        catalogue = gettext.translation("reve", desktop.prefix() / "share/locale",
                                        [self.environment["LC_ALL"]], fallback=True)
        return catalogue.gettext(text).replace("_", "")

    def pegs(self):
        """Those of the Play page, whose board is the first."""
        board = self.find(re.escape(self.translate("Board")))
        return [node for node in board.walk() if node.role == "push button"]

    def peg(self, number):
        return self.find(f"Peg {number}:.*")

    def control(self, name, role):
        """Once it can be used."""
        name = self.translate(name)
        return self.wait_for(lambda: next((node for node in self.nodes() if node.name == name and
                                           node.role.endswith(role) and node.has("sensitive")),
                                          None), f"the {role} {name!r}")

    def button(self, name):
        return self.control(name, "button")

    def choose(self, item):
        """From the main menu."""
        self.press("F10")
        wanted = self.control(item, "menu item")
        items = [node for node in self.find(".*", "menu").walk()
                 if node.role.endswith("menu item") and node.has("sensitive")]
        self.wait_for(lambda: items[0].has("focused"), "the menu to take the focus")
        self.press(*["Down"] * [node.name for node in items].index(wanted.name), "Return")
        self.wait_until_gone(".*", "menu")

    def position(self):
        return "/".join(",".join(re.findall(r"\d+", peg.name.partition(":")[2]))
                        for peg in self.pegs())

    def expect(self, position):
        self.wait_for(lambda: self.position() == position, position)

    def move_by_keys(self, *moves):
        self.press(*(peg for move in moves for peg in move))

    def move_by_clicks(self, *moves):
        pegs = self.pegs()
        for move in moves:
            for peg in move:
                self.click(pegs[peg - 1])

    def begin_drag(self, source, target):
        pegs = self.pegs()
        self.point_at(pegs[source - 1])
        xdotool("mousedown", 1, "mousemove_relative", 12, 12)
        self.point_at(pegs[target - 1])

    def move_by_drag(self, source, target):
        self.begin_drag(source, target)
        xdotool("mouseup", 1)


class GameTest(unittest.TestCase):
    def start(self, *arguments, **options):
        """Opens the program. Any warning from it, or a bad end, fails the test."""
        game = Game(*arguments, **options)
        self.addCleanup(game.quit)
        return game.wait_until_open()
