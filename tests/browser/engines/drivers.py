"""Starts Firefox and WebKit for Selenium.

Each driver is named by its path, so Selenium Manager, which downloads and reports, never runs.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver

from tests.browser.engines.window import Window
from tests.site import closed_port

FIREFOX_PREFERENCES = {
    "app.normandy.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,  # No DNS over HTTPS.
    "dom.push.connection.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "intl.accept_languages": "en-GB",
}
# MiniBrowser's window is never narrower than its toolbar, which is wider than a phone.
NARROW_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; border-width: 0; font-size: 1px; }"


def program(name):
    return shutil.which(name) or pytest.skip(f"needs {name} on PATH")


def environment(home):
    """The browsers write their profiles and caches to a scratch folder."""
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", "TZ": "UTC"}


@contextmanager
def firefox(folder, url):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or program("firefox")
    options.add_argument("--headless")
    options.enable_bidi = True
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(
        program("geckodriver"), log_output=str(folder / "log"), env=environment(folder)
    )
    with closed_port() as port:
        # What no preference turns off ends at a dead proxy. Loopback addresses bypass it.
        dead = f"127.0.0.1:{port}"
        options.proxy = webdriver.Proxy({"httpProxy": dead, "sslProxy": dead})
        options.set_preference("network.proxy.failover_direct", False)
        options.set_preference("network.proxy.allow_bypass", False)
        with webdriver.Firefox(options, service) as driver:
            yield FirefoxWindow(driver, url)


class FirefoxWindow(Window):
    POINTER = "touch"

    def resize(self, width, height):
        self.driver.browsing_context.set_viewport(
            context=self.driver.current_window_handle, viewport={"width": width, "height": height}
        )


@contextmanager
def virtual_display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1900x24"]
    with subprocess.Popen(
        [*command, "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True
    ) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(folder, url):
    path = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    styles = folder / ".config/gtk-3.0/gtk.css"
    styles.parent.mkdir(parents=True)
    styles.write_text(NARROW_TOOLBAR)
    with virtual_display() as display:
        variables = environment(folder) | {
            "DISPLAY": display,
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = webdriver.WebKitGTKService(path, log_output=str(folder / "log"), env=variables)
        with webdriver.WebKitGTK(options, service) as driver:
            yield WebKitWindow(driver, url)


class WebKitWindow(Window):
    POINTER = "mouse"  # Its driver has no touch.

    def resize(self, width, height):
        frame = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + frame[0], height + frame[1])
        self.until(lambda: self.run("return innerWidth") == width, f"Not {width} px wide")
