"""The tray's pure JavaScript, on the vectors that the rules' tests use."""

from tests.support.tray_vectors import tray_vectors

PATHS_AND_POINTS = """async ({ words, tops, colours, bonuses }) => {
    const script = document.querySelector("script[src$='kit/page.js']").src;
    const { longestPaths } = await import(new URL("../pieces/tray-paths.js", script));
    const { score } = await import(new URL("../pieces/tray-score.js", script));
    const pointsByPath = (word) => Object.fromEntries(
        longestPaths([...word], tops)
            .filter((path) => path.length === word.length)
            .map((path) => [path.join(""), score(word, path, colours, bonuses).points]),
    );
    return Object.fromEntries(words.map((word) => [word, pointsByPath(word)]));
}"""


def test_the_browser_finds_and_scores_paths_as_the_server_does(new_page):
    page = new_page()
    page.goto("/rules/")
    for tray, words in tray_vectors():
        tops = tray.bonuses.tops
        bonuses = {"length": tops.length, "letter": tops.letter, "tileColour": tops.colour}
        shown = {
            "words": list(words),
            "tops": [letter or "" for letter in tray.letters],
            "colours": [cell.colour for cell in tray.cells],
            "bonuses": [{kind: str(top)} if top else {} for kind, top in bonuses.items()],
        }
        assert page.evaluate(PATHS_AND_POINTS, shown) == words
