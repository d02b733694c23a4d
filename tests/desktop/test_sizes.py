"""Every screen fits a phone, upright and on its side, in English and in each translation."""

import desktop
from app import BORDER
from game import GameTest
from screens import on_every_screen

HEADER_PADDING = 7
SIZES = [(360, 600), (640, 360)]
PAGE_CLASSES = {"editor": "ReveEditor", "puzzles": "RevePuzzlesPage", "records": "RevePuzzlesPage"}
PAGE_CLASSES |= dict.fromkeys(["learn", "exercise", "split", "map", "rows", "homework"],
                              "ReveLearnPage")
PAGE_CLASSES["submission"] = "ReveSubmissionView"


def cut_off(node, left, width, height):
    """What reaches over an edge of its window, where no scrolling can bring it back."""
    if node.role == "scroll pane":
        height = None
    elif node.role.endswith("button") or node.role == "slider":
        x, y, w, h = node.box()
        is_folded_away = x >= width or x + w <= 0
        if not is_folded_away and (x < left or x + w > width or height and y + h > height):
            yield node, (x, y, w, h)
        return
    for child in node.children():
        yield from cut_off(child, left, width, height)


@on_every_screen
class Sizes(GameTest):
    def check(self, name, show):
        for locale in ["en_US.UTF-8", *desktop.translated_locales()]:
            with self.subTest(locale):
                game = self.start("--disks", "4", LC_ALL=locale)
                show(game)
                for width, height in SIZES:
                    # libadwaita asks for 360 pixels inside the border of its About window.
                    game.resize(width + BORDER * (name == "about"), height)
                    self.expect_to_fit(game, name)
            self.doCleanups()

    def expect_to_fit(self, game, name):
        window = game.front()
        # GTK 4.8 lists hidden pages too, as they were last laid out, and names each by its class.
        part = name in PAGE_CLASSES and game.look_for(PAGE_CLASSES[name]) or window
        left = -HEADER_PADDING if game.misplaces_boxes() else 0
        looks = []

        # The timeline crosses the edge as it folds away, so only a layout at rest is judged.
        def fits_and_stays():
            looks.append(list(cut_off(part, left, *game.frame().box()[2:])))
            return looks[-2:] == [[], []]

        desktop.wait_for(fits_and_stays, lambda: f"these to fit: {looks[-1]}")


desktop.main()
