from axe_playwright_python.sync_playwright import Axe

# Colours in mid-transition would be judged for their contrast.
FINISH_ANIMATIONS = """() => Promise.allSettled(
    document.getAnimations()
        .filter((one) => one.playState === "running")
        .filter((one) => one.effect.getComputedTiming().endTime < 3000)
        .map((one) => one.finished)
).then(() => null)"""


def assert_accessible(page):
    page.evaluate(FINISH_ANIMATIONS)
    # Preloading fetches style sheets in ways that the CSP may refuse.
    results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
    assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
