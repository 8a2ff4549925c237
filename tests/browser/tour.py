"""A walk through every screen, for the checks that all of them must pass.

To add a screen, add a step. Each starts where the one before it stopped, and ends on its screen.
"""

from tests.browser.player import PATIENCE_MS
from tests.browser.store import NO_GAME, put_next_deals
from tests.engine.client import WINS, Client, lost_games

DEALT_AWAY = (4, 2006)
"""Five deals leave it with no move, Review finds clear mistakes, and the solver soon wins it."""
STEPS = []


def step(function):
    STEPS.append(function)
    return function


def visit_every_screen(player, url):
    """Yields the name of each screen while it shows."""
    for take in STEPS:
        take(player, url)
        yield take.__name__


@step
def picker(player, url):
    player.page.goto(url + NO_GAME)
    put_next_deals(player.page, url)
    player.page.goto(url)
    player.wait_for_engine().dialog("Spider Solitaire")


@step
def new_game(player, _):
    player.press("Close", "Menu", "New Game", "More")


@step
def calendar(player, _):
    player.press("Calendar").dialog("Daily deal")


@step
def table(player, url):
    player.press("Close", "Close").open(url, *DEALT_AWAY)


@step
def hint(player, _):
    player.play("deal").press("Hint").page.locator("#strip[data-kind=hint]").wait_for()


@step
def menu(player, _):
    player.press("Menu").dialog("Menu")


@step
def settings(player, _):
    player.press("Settings").dialog("Settings")


@step
def legal_moves(player, _):
    player.press("Close", "Menu").button("Moves").press("Enter")
    player.dialog("Legal moves")


@step
def unseen_cards(player, _):
    player.press("Close", "Menu", "Unseen cards").dialog("Unseen cards").locator(
        "td"
    ).first.wait_for()


@step
def learn(player, _):
    player.press("Close", "Menu", "Learn").dialog("Learn").locator("li").first.wait_for()


@step
def how_to_play(player, _):
    player.press("How to play").dialog("How to play")


@step
def keys(player, _):
    player.press("Close", "Keys").dialog("Keys")


@step
def lesson(player, _):
    player.press("Close").dialog("Learn").locator("li button").nth(1).click()
    player.page.locator("#strip[data-kind=exercise]").wait_for()
    player.play("4-5").page.locator("[data-state=failed]").wait_for()


@step
def puzzle(player, _):
    player.press("Menu", "Learn").dialog("Learn").locator(".training button").last.click()
    player.page.locator("#strip [data-state=playing]").wait_for()


@step
def seen_cards(player, _):
    player.press("Back to my game").wait_for_score(499)
    player.play("deal undo redo undo redo undo redo undo").press("Bookmark")  # Past the first tips.


@step
def timeline(player, _):
    player.press("Timeline").page.locator(".lines button").first.wait_for()
    player.page.keyboard.press("Home")


@step
def no_more_moves(player, _):
    player.press("Done").play("deal deal deal deal").dialog("No More Moves")


@step
def review(player, _):
    player.press("Review").page.locator(".mistakes button").first.wait_for(timeout=PATIENCE_MS)


@step
def mistake(player, _):
    player.press("Show answer").button("Show").wait_for()


@step
def playback(player, _):
    player.press("Show").button("Watch").wait_for()


@step
def hidden_cards(player, _):
    player.press("Done").button("Show").wait_for()
    player.page.keyboard.press("End")
    player.press("With hidden cards").button("Watch the win").wait_for(timeout=PATIENCE_MS)


@step
def question(player, _):
    player.press("Close", "Done", "Menu", "Restart").dialog("Restart this deal?")


@step
def verdict(player, _):
    player.press("Restart", "Menu", "Can I still win?").dialog("Yes", slow=True)


@step
def guide(player, _):
    player.press("Next step").button("Take over").wait_for()


@step
def notice(player, _):
    player.import_backup("{}")
    player.dialog("Nothing was imported")


@step
def win(player, url):
    *before, last = WINS[1]["actions"].split()
    player.resume_at(url, 1, 1, " ".join(before)).play(last).dialog("You won!")


@step
def share(player, url):
    player.open(url, 1, 2).press("Menu", "Share").button("Share this position").wait_for()


@step
def enter_a_table(player, _):
    player.press("Close", "Menu", "New Game", "More", "Stuck in another game?").button(
        "Delete"
    ).wait_for()
    player.page.keyboard.type("kqj0987654")


@step
def paste_a_table(player, _):
    player.press("Paste text", "Continue").page.get_by_role("alert").wait_for()


@step
def rest_of_a_table(player, _):
    player.press("Close").dialog("Enter a table").get_by_role("switch").click()
    player.page.locator("button.rest").click()
    player.dialog("The other cards")


@step
def naming(player, _):
    player.press("Done", "Play").page.locator("dialog").last.wait_for(state="detached")
    player.play("2-1").page.locator("#strip[data-kind=naming]").wait_for()


@step
def correct_a_card(player, _):
    player.press("Correct a card").dialog("Correct a card").locator(".small-card").first.click()


@step
def records(player, url):
    player.resume(url, Client(lost_games(12, "deal")).start(1, 1))
    player.press("Menu", "Records").dialog("Records").locator(".history li").first.wait_for()
