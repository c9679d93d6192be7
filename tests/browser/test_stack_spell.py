from itertools import cycle

from playwright.sync_api import expect

from games.rules.stack_spell.finder import find_paths
from tests.browser.playing import (
    button,
    catch_up,
    cell,
    create_match,
    drag_path,
    join_match,
    lay_word,
    match_id,
    press,
    press_and_confirm,
    start_match,
    stored_match,
    tap_path,
    type_word,
)
from tests.support.driver import NAMES


def longest_word(state, dictionary):
    """With its path. Inoffensive, because the star offers no other."""
    found = find_paths(state.tray.letters, dictionary.accepted)
    offered = (one for one in found if not dictionary.word(one[0]).offensive)
    return max(offered, key=lambda one: len(one[0]), default=None)


def test_two_friends_play_a_whole_match_that_updates_on_both_screens(new_page, site, accessible):
    ada, ben = pages = [new_page(has_touch=True), new_page(1280, 800, has_touch=True)]
    create_match(ada, "stack_spell")
    accessible(ada)
    link = ada.locator("#invite-link").input_value()
    ben.goto(link)
    accessible(ben)
    join_match(ben, link, "Ben")
    catch_up(site, pages)
    for page in pages:
        accessible(page)

    for trace in cycle([drag_path, drag_path, tap_path]):
        _, state, dictionary = stored_match(site, ada)
        if state.table.result:
            break
        mover, other = pages[state.turn], pages[1 - state.turn]
        expect(other.locator(".status h2")).to_have_text(f"Waiting for {NAMES[state.turn]}")
        if move := longest_word(state, dictionary):
            lay_word(mover, *move, trace)
        else:
            press_and_confirm(mover, "Pass")
        catch_up(site, pages)
        expect(other.locator("#turns li")).to_have_count(len(state.turns) + 1)

    assert state.tray_number == 2
    for page, rank in zip(pages, state.table.result.ranks, strict=True):
        expect(page.locator("#result h2")).to_contain_text("You" if rank == 1 else "won")
        accessible(page)
    address = f"/matches/{match_id(ada)}/"
    ada.get_by_role("navigation").get_by_role("link", name="Play").click()
    scores = " : ".join(map(str, state.scores))  # Her own comes first, whoever won.
    expect(ada.locator(f"a[href='{address}']")).to_contain_text(scores)
    accessible(ada)


def test_three_players_accept_and_challenge_words(new_page, site, accessible):
    pages = [new_page() for _ in range(3)]
    start_match(pages, "stack_spell", challenges=True, pace="live")
    spectator = new_page()
    spectator.goto(pages[0].url)
    expect(spectator.locator(".presence[data-here]")).to_have_count(3)

    def table():
        """The pages from the mover's on, and what they play with."""
        catch_up(site, pages)
        _, state, dictionary = stored_match(site, pages[0])
        return [pages[(state.turn + step) % 3] for step in range(3)], state, dictionary

    (first, second, third), state, dictionary = table()
    word, path = longest_word(state, dictionary)
    lay_word(first, word, path)
    expect(third.locator("#laid")).to_contain_text(word)
    expect(cell(third, path[0])).to_have_attribute("data-step", "1")
    accessible(third)
    press(third, "Challenge")
    expect(second.locator("#last-turn")).to_contain_text("but it is a word")
    expect(button(second, "Accept")).to_have_count(0)

    order, state, dictionary = table()
    assert order[0] is first
    rows = ((0, 1, 2, 5, 8, 7), (2, 1, 0, 3, 6, 7))
    strings = ("".join(state.tray.letters[number] for number in row) for row in rows)
    nonsense = next(one for one in strings if one not in dictionary.accepted)
    type_word(first, nonsense)
    press(second, "Challenge")
    expect(spectator.locator("#last-turn")).to_contain_text("it is no word")

    table()
    type_word(second, nonsense)
    press(first, "Accept")
    expect(button(first, "Accept")).to_have_count(0)
    press(third, "Accept")
    expect(spectator.locator("#last-turn")).to_contain_text(f"played {nonsense}")
    accessible(spectator)

    press_and_confirm(third, "Resign")
    third.close()
    expect(spectator.locator(".presence[data-here]")).to_have_count(2)
    press_and_confirm(first, "Resign")
    expect(second.locator("#result h2")).to_have_text("You won")
