"""Every refusal, in words."""

from collections.abc import Mapping

from django.utils.translation import gettext_lazy as _

from games.kit.colours import COLOUR_NAMES
from games.kit.language_names import dictionary_name
from games.rules.errors import Refused

MESSAGES = {
    # Requests
    "not_found": _("There is nothing at this address."),
    "unauthorized": _("Send a valid token in the header “Authorization: Bearer TOKEN”."),
    "request_too_large": _("That request is too large."),
    "unreadable": _("That request could not be read."),
    "too_deep": _("That request is nested too deeply: the limit is %(most)s levels."),
    "field_missing": _("The request lacks “%(field)s”."),
    "field_invalid": _("“%(field)s” has a value that is not allowed."),
    "field_refused": _("“%(field)s”: %(why)s"),
    "unknown_action": _("There is no such action. This game has: %(known)s."),
    "stale_prompt": _("The game has moved on since this page was drawn. Nothing was played."),
    # Groups and leagues
    "owner_only": _("Only an owner of the group can do that."),
    "last_teacher": _("A class needs a teacher. Add another one first, or delete the class."),
    "owner_needs_account": _("An owner needs an account. A guest can sign up under Me."),
    "not_a_member": _("That player is not in the group."),
    "group_full": _("This group is full: it has %(most)s members."),
    "too_many_groups": _("You are in %(most)s groups, which is the limit. Leave one first."),
    "too_many_leagues": _("A group can have %(most)s leagues going at once."),
    "league_started": _("This league has started, so nobody can enter it any more."),
    "league_not_finished": _("This season is not over yet."),
    "league_finished": _("A finished season stays."),
    "league_needs_clock": _("In a league every turn needs a deadline."),
    "too_few_entrants": _("A league needs at least two players."),
    "pairing_changed": _(
        "Not saved: this pairing changed while you had the form open. Check how it stands now, "
        "and send the form again if yours is right."
    ),
    "no_such_round": _("That is not the next round."),
    # Setting up
    "unknown_mode": _("There is no such game. The games are: %(known)s."),
    "unknown_language": _("There is no such dictionary. The dictionaries are: %(known)s."),
    "unknown_option": _("There is no such option. This game has: %(known)s."),
    "seat_count": _("With these options the number of players must be one of: %(allowed)s."),
    "live_turn": _("A live turn lasts from %(least)s to %(most)s seconds."),
    "correspondence_turn": _("The days for a turn must be one of: %(days)s."),
    "dictionary_too_small": _("The dictionary has too few common words for this game."),
    "wrong_invite": _("That invitation is not for this match."),
    "already_started": _("This match has already started."),
    "called_off": _("This match was called off."),
    "host_only": _("Only the host can do that."),
    "too_few_players": _("There are not enough players yet."),
    "name_taken": _("Someone in this match has that name already."),
    "unknown_level": _("There is no such bot. The levels are: %(known)s."),
    "people_only": _("Bots can’t vote on invented words."),
    "not_ratable": _(
        "Teams, a single tray, invented words and play without clocks can’t be rated."
    ),
    "rated_needs_account": _("A rated match is for people with accounts: no guests, no bots."),
    "account_needed": _("You need an account for that."),
    "too_many_tokens": _("You have too many tokens. Revoke one first."),
    "on_vacation": _("You are on vacation already."),
    "vacation_days": _("Pick a whole number of days from 1 to %(left)s."),
    # Finding people
    "too_many_matches": _("You have %(most)s matches open or running. Finish or cancel one first."),
    "too_many_listings": _("You have %(most)s matches in the lobby. Cancel one first."),
    "too_many_challenges": _("This player has yet to answer %(most)s challenges of yours."),
    "seat_taken": _("Someone else was quicker and took the last seat."),
    "host_away": _("The host has stepped away. Pick another match."),
    "out_of_range": _("This match is for players rated %(lowest)s to %(highest)s."),
    "yourself": _("That is you. Pick another player."),
    # These three also answer a blocked player, and so give no reason.
    "not_for_you": _("There is no seat for you in this match."),
    "cannot_challenge": _("This player can’t be challenged right now."),
    "no_rematch": _("A rematch is not possible right now."),
    # Turns
    "not_started": _("The match has not started yet."),
    "match_over": _("This match is over."),
    "no_thread": _("This puzzle has no thread."),
    "thread_not_yet": _("The thread comes after the five towers."),
    "thread_over": _("The thread has been named or shown already."),
    "thread_length": _("A thread is one word of %(shortest)s to %(longest)s letters."),
    "thread_is_answer": _("The thread can’t be one of its own words."),
    "thread_lacks": _("The thread has no usable word of %(heights)s letters."),
    "thread_spent": _("All words of this thread have been dealt together before."),
    "puzzle_over": _("You have finished this puzzle."),
    "puzzle_withdrawn": _("This puzzle has been withdrawn."),
    "not_playing": _("You are not playing in this match."),
    "not_your_turn": _("It is not your turn."),
    "not_now": _("You can’t do that right now."),
    "too_late": _("Too late: the time had run out."),
    "beaten": _("Too late: someone else was faster."),
    "out_of_guesses": _("You have no guesses left."),
    "round_void": _("This round is void: a player left."),
    "team_has_built": _("A team-mate has just built your team’s tower."),
    "word_settled": _("Too late: that word is no longer open to a challenge."),
    "players_away": _("The match begins once everyone has its page open."),
    "too_early_to_call_off": _("Give the others five minutes before you call the match off."),
    # Words
    "word_empty": _("Enter a word first."),
    "word_too_long": _("That is too long: a word has at most %(most)s letters."),
    "word_too_short": _("A word needs at least %(least)s letters."),
    "not_letters": _("A word has letters only."),
    "not_a_word": _("%(word)s is not in the dictionary."),
    "not_in_language": _("%(word)s is not in the %(language)s dictionary."),
    "proper_name": _("%(word)s is a proper name, and names do not count."),
    "word_added_since": _(
        "%(word)s has been added to the dictionary, but this game keeps the words it began with."
    ),
    "umlauts_off": _("%(word)s needs an umlaut, and this match is played without them."),
    # Towers
    "no_stone": _("There is no stone for %(letter)s."),
    "box_short": _("That needs %(needed)s × %(colour)s, and the box has %(left)s."),
    "wrong_colour": _("Wrong colour at stone %(position)s: %(letter)s is not %(colour)s."),
    "wrong_length": _("The tower needs %(stones)s letters, not %(letters)s."),
    "too_fast": _("Not so fast: two guesses a second at most."),
    "no_common_answer": _("No everyday word fits the tower of %(word)s. Try a plainer one."),
    "slip_length": _("A slip needs %(seats)s entries, one for each seat, not %(words)s."),
    "nothing_to_challenge": _("There is no stone to challenge yet."),
    "colour_gone": _("The box has no stone left in %(colour)s."),
    "shorter_than_tower": _("The word needs at least %(stones)s letters, not %(letters)s."),
    "voted_down": _("%(word)s was voted down."),
    "always_a_word": _("A word fits this tower. Only a true blind draw can have none."),
    "hint_limit": _("No more hints: the last letter is yours to find."),
    # Sets
    "also_fits": _("%(word)s fits too, but another word is meant. That cost you nothing."),
    "not_the_word": _("%(word)s has the right colours, but it is not the word."),
    "plain_letter": _("Letter %(position)s is given: it is %(letter)s."),
    "maker_only": _("Only the set’s maker can see that."),
    "set_gone": _("This set has been deleted or taken down."),
    "too_many_sets": _("You have %(most)s sets, which is the limit. Delete one first."),
    "unusable_words": _("Some words can’t be used. %(problems)s"),
    "unusable_title": _("The title can’t be used. %(problem)s"),
    "word_count": _("A set has 1 to %(most)s words, and this list has %(count)s."),
    "tray_word_count": _("A tray hides 1 to %(most)s words, and this list has %(count)s."),
    "list_too_long": _("That is too much for one list: the limit is %(most)s lines or 48 KB."),
    # Classes
    "not_for_pupils": _("That is not possible for a class’s pupils."),
    "not_assigned": _("Your teacher has put this set away. Go back to Today."),
    "class_full": _("A class has at most %(most)s pupils, so there is room for %(room)s more."),
    "too_many_classes": _("You teach %(most)s classes, which is the limit. Delete one first."),
    "too_many_assignments": _("A class can have %(most)s sets. Stop assigning one first."),
    # Parties
    "not_a_code": _("A code has four letters."),
    "unknown_code": _("There is no party with this code. Check it against the big screen."),
    "no_party_set": _("There is no set of towers with that id."),
    "too_many_parties": _("You have %(most)s parties, which is the limit. Close one first."),
    "party_full": _("This party is full."),
    "party_locked": _("The host has locked this party. Ask them to let you in."),
    "removed_from_party": _("The host has removed you from this party."),
    "not_in_this_party": _("There is no place for you at this party."),
    "not_in_party": _("You are not in this party. Join it first."),
    "host_takes_no_seat": _("The host does not play. Join on another device, as someone else."),
    "party_paused": _("The host has paused the round."),
    "round_running": _("This round is still running."),
    "round_over": _("Too late: that round is over."),
    "already_solved": _("You have cracked this tower already."),
    # The tray
    "off_the_tray": _("That path leaves the tray."),
    "tile_repeated": _("Each tile can be used only once in a word."),
    "path_length": _("The word has %(letters)s letters, but its path has a length of %(tiles)s."),
    "hole": _("A path can’t cross a hole."),
    "tiles_apart": _("%(first)s and %(second)s don’t touch."),
    "wrong_tile": _("Letter %(position)s is %(letter)s, but that tile shows %(tile)s."),
    # Chat
    "chat_closed": _("This chat has closed."),
    "message_gone": _("That message is gone."),
    # Appeals and rulings
    "no_key": _("A word has 2 to %(most)s letters, and no other characters."),
    "already_a_word": _("%(word)s is already in the dictionary."),
    "already_no_word": _("%(word)s is not in the dictionary, so there is nothing to report."),
    "other_letters": _(
        "“%(spelling)s” has other letters than %(word)s. Its spelling can differ only in capitals, "
        "umlauts and accents. To rule on another word, use the form at the end of the page."
    ),
    "too_many_appeals": _("You can send %(most)s words a day. Please try again tomorrow."),
    "player_gone": _("You have logged in elsewhere. Please reload the page."),
    # Files
    "too_large": _("The file is larger than 50 MB."),
    "too_many_lines": _("The file has more than 1.2 million lines."),
    "long_line": _("A line has more than 100,000 characters. Put each word on a line of its own."),
    "not_text": _(
        "This is not a plain text file, or it is damaged. Save it as text or CSV in UTF-8."
    ),
    "unknown_encoding": _(
        "This is no text, or its encoding is unknown, such as UTF-16 without a byte order mark. "
        "Save it as text or CSV in UTF-8."
    ),
    "mixed_encodings": _(
        "The file is partly in UTF-8 and partly in another encoding. Import the parts one by one."
    ),
    "not_a_workbook": _("This is no Excel workbook, or it is damaged. Save it as .xlsx or CSV."),
    "workbook_too_large": _("Unpacked, this workbook is larger than 50 MB. Save it as CSV."),
    "broken_json": _("This looks like JSON, but line %(line)s breaks its rules."),
    "no_words": _("The file holds no word of two or more letters."),
    "few_words": _("Over 200,000 lines hold hardly a word."),
    "no_such_column": _("Column %(column)s is empty, or the file has none."),
    "column_repeats": _(
        "Column %(column)s keeps repeating itself, so the words may be in another one."
    ),
    "column_unknown": _(
        "This dictionary knows few words of column %(column)s, but most of column %(other)s."
    ),
    "several_words_a_line": _(
        "The lines hold several words each, and it is not clear whether all of them are meant."
    ),
    "mostly_skipped": _(
        "%(skipped)s of %(lines)s entries give no word. Line %(line)s is “%(text)s”: %(reason)s."
    ),
    # Only in stored refusals: the reader now finds that column.
    "wrong_column": _("The header puts the words in another column. Move them to the first."),
    "list_moved_on": _("This list has been dealt with in the meantime."),
    "out_of_room": _("The server ran out of memory or disk space. Its log says more."),
    # Editions
    "too_varied": _("These words are too many and too unlike each other to be stored."),
    "too_few_towers": _(
        "The daily puzzles need %(needed)s towers of %(height)s stones with an everyday answer, "
        "and this would leave %(left)s."
    ),
    "no_daily_tray": _("This would leave too few everyday words to clear a Daily Tray."),
    # The editor's desk
    "frozen": _("That day is already open somewhere in the world, so it is frozen."),
    "changed": _("The puzzle has changed since this page was drawn. Please look at it again."),
    "selection_changed": _("Some of these puzzles have changed meanwhile, so nothing was done."),
    "not_out_yet": _("It has not gone out yet. Reject it instead."),
    "ended_somewhere": _("Its day has ended somewhere, and restoring it would break streaks."),
    "being_replaced": _("A rejected puzzle can’t be moved. Wait for its replacement."),
    "same_day": _("The puzzle is on that day already."),
    "uneven_swap": _("To swap, select an even number of towers or of trays."),
    "offensive": _("%(word)s is marked as offensive."),
    "tray_word_length": _("%(word)s does not have three to nine letters."),
    "word_needs_tiles": _(
        "For %(word)s the tiles lack %(letters)s, and the star stands for only one letter."
    ),
    "words_need_tiles": _(
        "For all these words together the tiles lack %(letters)s, "
        "and the star stands for only one letter in each word."
    ),
    "no_room_for_lengths": _(
        "These words leave %(left)s tiles: too few for the length bonuses %(lengths)s. "
        "Drop a word, or vary their lengths."
    ),
    "no_tray_found": _(
        "No perfect line was found: the tiles that these words leave make no featured words. "
        "Drop a word or change one."
    ),
    "crashed": _("That could not be done. The server’s log says why."),
}

SKIP_REASONS = {
    "heading": _("A title, header or total"),
    "several_words": _("More than one word"),
    "garbled": _("Letters damaged by a wrong encoding"),
    "foreign_letter": _("A letter that this language does not have"),
    "not_letters": _("A character that is not a Latin letter"),
    "too_short": _("Fewer than two letters in the chosen column"),
    "too_long": _("Too many letters for a word"),
}
FORMAT_NOTES = {
    "stems_only": _("These are Hunspell stems. Their plurals and other forms are not expanded."),
    "other_sheets": _("Only the sheet that was open at saving was read. The workbook has more."),
}


def explain(code: str, details: Mapping[str, object] | None = None) -> str:
    values = dict(details or {})
    if "colour" in values:
        values["colour"] = COLOUR_NAMES[str(values["colour"])]
    if code == "not_a_word" and values.get("language"):
        code, values["language"] = "not_in_language", dictionary_name(str(values["language"]))
    if code == "mostly_skipped":
        values["reason"] = SKIP_REASONS.get(str(values["reason"]))
    return str(MESSAGES[str(values.get("cause", code))]) % values


def explain_refusal(refusal: Refused) -> str:
    return explain(refusal.code, refusal.details)
