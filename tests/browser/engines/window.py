"""A browser's window, driven over WebDriver. Parts are named by CSS selectors."""

import json
import os
import time

from selenium.common import exceptions
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 20
NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.JavascriptException,
    exceptions.StaleElementReferenceException,
)
IS_READY = (
    'return document.readyState === "complete" && !document.querySelector("[aria-busy=true]")'
)
CENTRE = """
    const box = arguments[0].getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
"""


class Window:
    """A subclass gives `resize` and its kind of `POINTER`."""

    def __init__(self, driver, url):
        self.driver = driver
        self.url = url

    def visit(self, path):
        self.driver.get(self.url + path.removeprefix(self.url))

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def keep_picture(self):
        if folder := os.environ.get("SCREENSHOTS"):
            self.driver.save_screenshot(f"{folder}/{type(self).__name__}-{time.time_ns()}.png")

    def until(self, condition, description):
        waiting = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, NOT_YET)
        try:
            return waiting.until(lambda _: condition())
        except exceptions.TimeoutException:
            page = self.run("return document.body.innerText")
            raise AssertionError(f"{description}. The page says:\n{page}") from None

    def find(self, selector):
        """Waits for it, for the page's scripts and for the answer to the last action."""
        return self.until(
            lambda: self.run(IS_READY) and self.driver.find_element(By.CSS_SELECTOR, selector),
            f"Nothing matches {selector}",
        )

    def value(self, selector):
        return self.find(selector).get_property("value")

    def text(self, selector):
        return " ".join(self.find(selector).get_property("innerText").split())

    def expect(self, selector, text):
        """Waits until it shows the text, in any case."""
        self.until(lambda: text.lower() in self.text(selector).lower(), f"{selector} lacks {text}")

    def expect_value(self, selector, value):
        """Waits, since the click of a tap may come after the driver has answered."""
        self.until(lambda: self.value(selector) == value, f"{selector} does not hold {value}")

    def type(self, selector, text):
        self.find(selector).send_keys(text)

    def click(self, selector):
        def attempt():
            part = self.find(selector)
            # WebKit's driver does not scroll a dialog, nor a part out from under the navigation.
            self.run("arguments[0].scrollIntoView({ block: 'nearest' })", part)
            part.click()
            return True

        self.until(attempt, f"Cannot click {selector}")

    def drag(self, *selectors):
        """Presses on the first and lifts on the last. With only one, that is a tap."""
        first, *rest = [self.run(CENTRE, self.find(selector)) for selector in selectors]
        actions = ActionBuilder(self.driver, PointerInput(self.POINTER, "pointer"), duration=0)
        actions.pointer_action.move_to_location(*first).pointer_down()
        for point in rest:
            actions.pointer_action.move_to_location(*point)
        actions.pointer_action.pointer_up()
        actions.perform()

    def new_faults(self):
        """The faults that watch.js has stored since the last call."""
        faults = self.run(
            "const { faults } = localStorage; delete localStorage.faults; return faults"
        )
        return json.loads(faults or "[]")
