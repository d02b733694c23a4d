"""What the tests of saving share."""

from app import xdotool

# GTK's file chooser leaks, as does GLib's table of quarks when the chooser makes it grow.
WITH_CHOOSER = {"LSAN_OPTIONS": "detect_leaks=0"}


def data_folder(home):
    return home / ".local/share/reve"


def is_kept(home, *texts):
    """Whether one of the kept games holds all of the texts."""
    return any(all(holds(path, text) for text in texts)
               for path in data_folder(home).glob("games/*.reve"))


def holds(path, text):
    try:
        return text in path.read_text()
    except (FileNotFoundError, NotADirectoryError):
        return False


def fill_in_file_name(game, path, button):
    accept = game.find(f"(_.* )?{button}", "push button")
    game.wait_for(accept.is_at_rest, "the dialog to be laid out")
    game.press("ctrl+l", "ctrl+a")
    xdotool("type", path)
    game.press("shift+End", "Delete")  # The newest chooser leaves its completions behind.
    game.wait_for(lambda: accept.has("sensitive"), "the dialog to take the name")


def type_file_name(game, shortcut, path, button):
    game.open_window(shortcut)
    fill_in_file_name(game, path, button)
    game.close_window("Return")
