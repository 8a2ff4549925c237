"""Part of a game, and a reload, in the browsers that Playwright's Chromium cannot speak for."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from engine.actions import Move, parse_action
from tests.browser.player import FIND_STRIP, READ_COLUMNS, expected_state

ACTIONS = "2-3 8-1 deal undo"
FIREFOX = "firefox-esr" if shutil.which("firefox-esr") else "firefox"
SAFARI_WORKER_STACK = 512 * 1024


class SeleniumPlayer:
    """As much of `Player` as this test needs, with a mouse."""

    def __init__(self, driver):
        self._driver = driver

    def wait_for(self, selector):
        self._until(lambda: self._call("(css) => !!document.querySelector(css)", selector))

    def play(self, actions):
        for action in map(parse_action, actions.split()):
            before = self._score()
            if isinstance(action, Move):
                self._click(self._call(FIND_STRIP, [action.source + 1, action.size]))
                self._click(self._call(FIND_STRIP, [action.target + 1, 1]))
            else:
                self._control("stock" if action == "deal" else action).click()
            self._until(lambda before=before: self._score() != before)

    def assert_shows(self, actions):
        expected = expected_state(2, 1, actions)
        self._until(lambda: self._call(READ_COLUMNS) == expected["columns"])
        assert self._score() == expected["score"]

    def _control(self, name):
        return self._driver.find_element("css selector", f"[data-testid={name}]")

    def _score(self):
        return int(self._control("score").get_property("textContent"))

    def _click(self, point):
        mouse = ActionBuilder(self._driver)
        mouse.pointer_action.move_to_location(*map(round, point)).click()
        mouse.perform()

    def _call(self, function, *arguments):
        return self._driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def _until(self, condition):
        WebDriverWait(self._driver, 90, 0.1).until(lambda _: condition())


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which(FIREFOX)
    options.add_argument("-headless")
    with webdriver.Firefox(
        options, webdriver.FirefoxService(shutil.which("geckodriver"))
    ) as driver:
        yield driver


@pytest.fixture
def webkit():
    # WebKitGTK has no headless mode. Xvfb picks a free display and prints its number.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            environment["JSC_maxPerThreadStackUsage"] = str(SAFARI_WORKER_STACK)
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.mark.parametrize(
    "name",
    [
        pytest.param("firefox", marks=pytest.mark.needs(FIREFOX, "geckodriver")),
        pytest.param("webkit", marks=pytest.mark.needs("WebKitWebDriver", "Xvfb")),
    ],
)
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns about itself.
def test_a_game_is_played_and_resumed_offline(request, host, name):
    driver = request.getfixturevalue(name)
    player = SeleniumPlayer(driver)
    driver.get(f"{host.url}#suits=2&deal=1")
    player.wait_for("html[data-engine=ready][data-offline=ready] [data-card]")
    player.play(ACTIONS)
    player.assert_shows(ACTIONS)

    host.stop()
    driver.get(host.url)  # Firefox's driver refreshes as Shift+F5 does, past the service worker.
    player.wait_for("html[data-engine=ready] [data-card]")
    player.play("redo")
    player.assert_shows(f"{ACTIONS} redo")
