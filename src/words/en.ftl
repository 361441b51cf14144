### Parlor in English. docs/words.md explains the arguments and variants.
###
### A line for a terminal has at most 79 columns. Its line breaks are kept there; JSON and the page
### turn them into spaces. "Player" stands before a name that would begin a line, so that no name
### can pass for the server's own words.


## The games

connect_four_title = Connect Four
# As a player types it after a command.
connect_four_typed = connect four
connect_four_rules =
    Two players take turns to drop a disc into one of seven columns, 1 to 7 from
    the left. It falls to the lowest free place; a column holds six. Four of your
    discs in a row, across, upright or slanting, win. A full board is a draw.
connect_four_place = column { $number }
connect_four_your_move = Your move as { $mark }: choose a column from 1 to 7.
connect_four_usage = 1 to 7
connect_four_help = drop a disc there
connect_four_bad_move = That is not a column: choose a number from 1 to 7.
connect_four_occupied = That column is full.

tic_tac_toe_title = Tic Tac Toe
tic_tac_toe_typed = tic tac toe
tic_tac_toe_rules =
    Two players take turns to mark a free cell, x first and then o. The cells are
    numbered 0 to 8, left to right and top to bottom; type a number to mark one.
    Three of your marks in a row, across, down or slanting, win. A full board
    with no such row is a draw.
tic_tac_toe_place = cell { $number }
tic_tac_toe_prompt = Make your move:[number of cell 0..8]
tic_tac_toe_your_move = Your move as { $mark }: choose a cell from 0 to 8.
tic_tac_toe_usage = 0 to 8
tic_tac_toe_help = mark that cell
tic_tac_toe_bad_move = That is not a cell: choose a number from 0 to 8.
tic_tac_toe_occupied = That cell is already taken.

dice_title = Dice Race
dice_typed = dice
dice_rules =
    Everybody starts on square 0 and moves by the die. The first at the goal wins.
    A Jump square (>>) carries you as far again, a Back square (<<) sends you back
    where you came from, and on an Island (~~) you rest for one roll. Land on
    another piece, and it starts again from square 0.
dice_prompt = Make your move:[roll or y]
dice_your_move = Your move: say 'roll' or 'y'.
dice_bad_move = The server throws the die: just roll.
dice_draw = Draw. The race has gone on too long.

rules_heading = The rules of { $game }:


## Arriving and leaving

tic_tac_toe_greeting =
    Welcome to Tic Tac Toe.
    Say 'start' to begin, 'help' for the commands, 'rules', or 'bye' to leave.
start_first = Unknown command. Say 'start' to begin, or 'help', 'rules' or 'bye'.
welcome = Welcome, { $name }.
# $first and $second are other games, as they are typed.
welcome_games = Say 'play' for a game, or 'play computer', 'play { $first }', 'play { $second }'
welcome_screen = { $port ->
    [0] Say 'screen' for the full screen, 'language de' or 'language ko' to switch
   *[other] Say 'screen' for full screen, 'language de' or 'language ko'; web port { $port }
}

language_set = Parlor now speaks English with you.
# As its speakers write it.
language_name = English
language_choices = The languages are: { $languages }.

-name_rule = A name is 1 to { $most } characters: letters, digits, _ - . ' and spaces.
name_empty = That name is empty. { -name_rule }
name_too_long = That name is too long. { -name_rule }
name_bad_character = That name has a character that is not allowed: { $character }. { -name_rule }
name_reserved = That name is a command, or is reserved. Please choose another.
name_looks_taken = That name looks too much like one that is taken or reserved. Please choose another.
name_taken = That name is taken.
name_registered = That name is registered, and this port has no login.
name_needed = Give your name first.
already_named = You have a name already.
bad_token = That session has ended. Give your name again.
bad_login_token = This device is no longer logged in. Give your password again.
bad_card = This card no longer works. Ask your teacher for a new one.
bad_secret = This setup link is wrong or has been used. For a new one, run on the server: sudo parlor admin setup
encryption_needed = An organizer needs an encrypted connection. Open the web page with https:// in front of its address.
too_many_tabs = Too many tabs are open. Close one of them.
other_tab = Only the tab in which you play can do that.
playing_in_other_tab = You are in a game in another tab. The computer helps you again when it is over.

goodbye = Goodbye.
goodbye_come_again = Goodbye. Come again.
goodbye_no_name = No name was given in time. Goodbye.
goodbye_taken_over = You have logged in on another connection. Goodbye.
goodbye_reconnect = Your other tab has closed, or your account has changed. Please connect again.
goodbye_kicked = The operator has removed you. Goodbye.
goodbye_guests_off = From now on only accounts can play here. Goodbye.
goodbye_account_deleted = Your account has been deleted. Goodbye.
goodbye_renamed = Your account has a new name. Please log in with that. Goodbye.
goodbye_name_given = This name has an account now. If it is yours, please log in. Goodbye.
goodbye_password_reset = Your password has been reset. Log in with the new one. Goodbye.
goodbye_banned = You are banned from this server. Goodbye.
goodbye_shutdown = The server is shutting down. Goodbye.
goodbye_server_full = The server is full. Please try again later.
goodbye_address_full = The server is full for your address. Please try again later.
goodbye_endless_line = That line has no end. Goodbye.


## Accounts

telnet_not_encrypted = Telnet is not encrypted: use a password that you use nowhere else.
ask_password = Password:
ask_current_password =
    First give the password that you have now.
    { ask_password }
ask_password_to_delete =
    Your password deletes your account for good. Anything else keeps it.
    { ask_password }
ask_new_password = Choose a password:
ask_password_again = Repeat the password:
account_needs_password = That name has an account. Give its password.
registered = Registered.
registered_to_keep = Registered. The name is yours to keep.
password_changed = Password changed.
made_password = Write down your new password: { $password }
unregistered = Your account is deleted. You are a guest now.

queued = { $ahead ->
    [0] You are in a queue, and next. Please wait.
    [one] You are in a queue, behind { $ahead } other. Please wait.
   *[other] You are in a queue, behind { $ahead } others. Please wait.
}
queued_for = You are in a queue. Please wait about { $seconds } s.
wrong_password = Wrong password.
wrong_password_case_counts = Wrong password. Letter case counts.
too_many_guesses = Too many wrong passwords. Please wait { $seconds } s.
too_many_new_passwords = Too many new passwords. Please wait { $seconds } s.
passwords_differ = The passwords do not match. Nothing was changed.
bad_password = A password cannot be empty, nor longer than a line.
password_needed = Give the password first.
no_password_asked = No password was asked for.
password_timed_out = No password came in time. Nothing was changed.
already_registered = You are registered already.
not_registered = You are a guest. Register to get an account.
too_many_accounts = This server has no room for more accounts.
account_busy = An earlier change to your account is not saved yet.
store_unavailable = Accounts and stored games are unavailable right now. Try again later.

game_saved = Saved as game { $number } ('replay { $number }' shows it).
# $change has its sign: +12.
rated_game_saved = { game_saved } Your rating is now { $rating } ({ $change }).
rating_is_provisional = That rating is provisional: it settles with more rated games.
game_not_saved = { $queued ->
    [yes] Your game is not saved yet. You will be told when it is.
   *[no] Your game was not saved: the server cannot store it.
}
registration_not_saved = { $queued ->
    [yes] Your registration is not saved yet. You will be told when it is.
   *[no] Your registration was not saved: the server cannot store it.
}
password_not_saved = { $queued ->
    [yes] Your new password is not saved yet. You will be told when it is.
   *[no] Your new password was not saved: the server cannot store it.
}
preferences_not_saved = Your style, language and ignore list were not saved: they hold for this visit.
deletion_not_saved = { $queued ->
    [yes] The deletion of your account is not saved yet. You will be told when it is.
   *[no] The deletion of your account was not saved: the server cannot store it.
}


## The lobby

player_and_score = Player { $name }: { $status }, { $wins } won, { $losses } lost
no_games = No games are being played.
running_game = { $moves ->
    [one] { $game }: { $names } ({ $moves } move, { $watchers } watching)
   *[other] { $game }: { $names } ({ $moves } moves, { $watchers } watching)
}
how_to_watch = Say 'watch NAME' to follow a player's game.
next_page = Page { $page } of { $pages }. Say '{ $command } { $next }' for the next.
nobody_found = Nobody here has that in their name.
no_game_found = Nobody with that in their name is playing.
more_found = There are more. Type more of the name.
no_such_page = There is no such page.
too_many_searches = Too many searches. Please wait a moment.
no_such_player = Nobody of that name is here.
yourself = That is you.
not_playing = That player is not in a game.
too_many_watchers = That game has no room for more watchers.

nobody_free = Nobody else is free for { $game } yet.
# $usual is set for the port's own game, which need not be typed.
wait_or_play_computer = { $usual ->
    [yes] Wait for somebody, or say 'play computer'.
   *[no] Wait for somebody, or say 'play computer { $typed }'.
}
# A list of names follows.
free_players = Free for { $game }:
more_names = and { $count } more
invite_by_command = Say 'start game: NAME' to invite one.
invite_by_name = Type a name to invite that player, or 'list' to look again.
waiting = You are waiting for a game of { $game }.
waits_on_terms = Player { $name } waits for { $game }: { $terms }.
still_waiting = You are still waiting for a game of { $game }.
other_waiting = Player { $name } waits too: say 'start game: { $name }'.
others_wait_on_other_terms = Others wait, but not on your terms. Say 'list { $typed }' to see theirs.
nobody_waiting = { $usual ->
    [yes] Nobody else is waiting. Say 'play computer' for a game at once.
   *[no] Nobody else is waiting. Say 'play computer { $typed }' for a game at once.
}
# A list of names follows.
gathered_players = At the { $typed } table:
how_to_start_table = Say 'go' to start, or wait for more: the table seats { $seats }.
nothing_to_start = There is nothing to start: a dice table needs at least two players.
too_many_games = Too many games. Please wait { $seconds } s.

cancelled_waiting = You are no longer waiting, so nobody can invite you.
cancelled_inviting = Your invitation is withdrawn.
cancelled_gathering = You got up from the table.
cancelled_watching = You are no longer watching.
cancelled_rematch = There will be no rematch.
nothing_to_cancel = There is nothing to cancel.


## Invitations and rematches

invitation_sent = You have invited { $name } to { $game }. The answer is due in { $seconds } s.
invitation_sent_for_you = You are inviting { $name }, who is waiting for { $game }.
invited = Player { $name } invites you to { $game }. You have { $seconds } s to answer.
ask_to_play = Do you want to play? Say yes or no.
invitation_refused = Player { $name } has refused your invitation.
invitation_unanswered = Player { $name } did not answer in time.
invitation_player_left = Player { $name } has left, so the invitation is off.
invitation_you_refused = You said no to { $name }.
invitation_expired = The invitation from { $name } has expired.
invitation_withdrawn = Player { $name } has withdrawn the invitation.
cannot_invite_yourself = You cannot invite yourself.
not_waiting = That player is not free for a game.
too_many_invitations = Too many invitations. Please wait { $seconds } s.
invitation_open = You have an invitation open. Answer or cancel it first.
no_question = There is no question to answer.

how_to_rematch = Say 'rematch' to play again.
how_to_review = Say 'review' to see where the game was decided.
ask_rematch = Play again? Say yes or no.
rematch_offered = Waiting for { $name } to agree to a rematch.
rematch_requested = Player { $name } wants a rematch. Say 'rematch' to accept.
rematch_requested_yes_or_no = Player { $name } wants a rematch. Say yes or no.
rematch_player_left = Player { $name } has left, so there is no rematch.
rematch_expired = The time for a rematch with { $name } is over.
rematch_refused = Player { $name } wants no rematch.
no_rematch = There is nobody to have a rematch with.


## Challenges and links

how_to_challenge = Say 'challenge NAME' to ask anybody for a game.
challenge_sent =
    You have challenged { $name } to { $game }.
    Say 'cancel { $name }' to take it back.
challenged = Player { $name } challenges you to { $game }.
how_to_accept = Say 'accept { $name }', or 'decline'.
challenge_waits = You can answer after this game.
challenge_cancelled = Your challenge to { $name } is withdrawn.
challenge_withdrawn = Player { $name } has withdrawn the challenge.
challenge_declined = Player { $name } has declined your challenge.
challenge_expired = The challenge from { $name } has expired.
challenge_player_left = Player { $name } has left, so the challenge is off.
challenge_player_busy = Player { $name } has begun another game, so the challenge is off.
no_challenge = You have no challenge from that player.
several_challenges = Several players have challenged you. Add the name of the one that you mean.
too_many_challenges = You have { $most } challenges open. Wait for an answer, or cancel one.
challenger_away = That player is away for a moment. Try again soon.

link_made = Here is your link to { $game }, for the next { $minutes } min.
link_by_telnet = A friend on telnet types: open { $secret }
link_by_browser = In a browser, add to the page's address: #link={ $secret }
how_to_cancel_link = The game starts when it is opened. Say 'cancel link' to take it back.
link_opened = Player { $name } has opened your link. Say 'cancel' once you can play.
awaiting_host = { $is_away ->
    [yes] Player { $name } is away. { $game } starts when they are back.
   *[no] Player { $name } is busy. { $game } starts when they are free.
}
link_cancelled = Your link is withdrawn.
link_expired = A link of yours has expired.
link_gone = The link from { $name } does not work any more.
no_such_link = That link does not work: it is used, withdrawn, too old or cut short.
link_in_use = Somebody else has opened that link already.
too_many_links = Friends wait at all your links. Play them first.


## The terms of a game

will_be_rated = This game will be rated.
terms = Terms: { $terms }.
# These are the items of that list.
terms_clock = { $time } each
terms_clock_with_increment = { $time } each plus { $increment } a move
terms_per_move = { $time } a move
terms_casual = casual
terms_you_begin = you begin
terms_opponent_begins = your opponent begins
terms_chance_begins = chance picks who begins
terms_opening = from { $moves }
length_minutes = { $minutes } min
length_seconds = { $seconds } s
length_millis = { $millis } ms

terms_unreadable_clock = A clock is written like 3+2: minutes, and seconds added for each move.
terms_unreadable_move_limit = A limit per move is written like 10s/move or 500ms/move.
terms_unreadable_opening = An opening is written like 'from 4453': a digit for each move.
terms_two_time_controls = A game has one clock or one limit per move, not two.
terms_two_beginners = Say only once who begins: first, second or random.
terms_two_openings = A game has only one opening.
terms_too_little_time = That is too little time: a clock or a move needs at least { $millis } ms.
terms_too_much_time = That is too much time: a clock or a move has at most { $hours } hours.
terms_increment_too_long = That increment is too long: a move adds at most { $seconds } s to a clock.
terms_illegal_move = Move { $number } of that opening is illegal: there is no such place, or no room.
terms_opening_ends_game = After that opening the game is already over: it is won, or the board is full.
terms_no_openings = A dice race has no opening: the die makes its moves.


## A game under way

game_started = { $rated ->
    [yes] A game of { $game }, rated.
   *[no] A game of { $game }.
}
game_resumed = { $rated ->
    [yes] You are back in your game of { $game }, rated.
   *[no] You are back in your game of { $game }.
}
game_watched = { $rated ->
    [yes] You are watching { $game }, rated.
   *[no] You are watching { $game }.
}
your_mark = You are { $mark }.
# A list of seats follows.
seats = Players:
seat = { $name } ({ $mark })
# In place of its name.
computer_name = Computer
computer_seat = { $name } at level { $level } ({ $mark })
to_move = { $player ->
    [computer] The computer is to move.
   *[other] Player { $player } is to move.
}
played = { $player ->
    [you] You played { $place }.
    [computer] The computer played { $place }.
   *[other] Player { $player } played { $place }.
}
time_warning = Time is running out: you have { $seconds } s left to move.
player_away = Player { $name } has lost the connection, and has { $seconds } s to come back.
player_back = Player { $name } is back.
adjourning = Your game is adjourned. Log in when the server is back, and it goes on.
adjourned = The game is adjourned until all are back.
adjourned_abort = No clock is running. Say 'abort' if you would rather not wait.
adjourned_no_move = The game is adjourned until everybody is back.
player_awaited = Player { $name } is not here. The game waits for up to { $minutes } minutes.
continued = Everybody is back, so the adjourned game goes on.
abandoned = The game was abandoned: not everybody came back after a restart.
in_game = That is not possible during a game.
not_in_game = You are not in a game.
not_your_turn = It is not your turn.
not_your_turn_please_wait = It is not your turn. Please wait.

# A list of names and times follows.
clocks = Clocks:
time_for_move = { $player ->
    [you] You have { $time } left for this move.
    [computer] The computer has { $time } left for this move.
   *[other] Player { $player } has { $time } left for this move.
}
no_time_limit = This move has no time limit.

draw_offer_sent = You have offered a draw. The offer stands until your opponent moves.
draw_offered = Player { $name } offers a draw. Say 'draw' to agree, or 'refuse draw'.
draw_offer_closed = { $mine ->
    [yes] Your opponent plays on: no draw.
   *[no] You play on: no draw.
}
takeback_request_sent = You have asked to take back your last move.
takeback_requested = Player { $name } asks to undo a move. Say 'takeback' or 'refuse takeback'.
takeback_request_closed = { $mine ->
    [yes] Your move is not taken back.
   *[no] No move is taken back.
}
taken_back = { $player ->
    [you] Your last move is taken back.
   *[other] The last move of { $player } is taken back.
}
no_draw = A draw is agreed between two people: not with the computer, nor in a crowd.
no_takeback = Moves are taken back only on a board, in a game that is not rated.
nothing_to_take_back = You have made no move to take back.
no_abort = A game is aborted only if it is between two, and before both have moved.
offer_open = You have asked that already. Wait for the answer.
too_many_offers = You have asked often enough in this game. Your opponent still can.

hint_wins = Hint: { $place }. That is proven best: with perfect play it wins.
hint_draws = Hint: { $place }. That is proven best: with perfect play it draws.
hint_loses = Hint: { $place }. That is proven best, but the computer can win whatever you play.
hint_unproven = Hint: { $place }. That is a best guess.
hint_starts = With it you make { $pattern }.
hint_stops = It stops the computer from making { $pattern }.
no_hint = Hints are for board games against the computer.
bad_level = The computer's levels are 1 to 5.
computer_busy = The computer is too busy right now. Try again later.

style_classic = Boards are now drawn in the classic style.
style_color = Boards are now drawn in color. Say 'style classic' to go back.
style_plain = Boards are now drawn in plain text, with the last move in parentheses.

# Labels beside a color board.
panel_you = you
panel_level = level { $level }
panel_to_move = « to move
panel_winner = ★ winner
panel_last_move = Move { $number }: { $place }


## The end of a game

you_lost_better_luck = You have lost. Better luck next time.
player_won = { $player ->
    [computer] The computer wins.
   *[other] Player { $player } wins.
}
board_full = Draw. The board is full.
missed_won = { $others ->
    [1] While you were away, you won a game of { $game } against { $name }.
   *[other] While you were away, you won a game of { $game } against { $others } others.
}
missed_lost = { $others ->
    [1] While you were away, you lost a game of { $game } against { $name }.
   *[other] While you were away, you lost a game of { $game } against { $others } others.
}
missed_drawn = { $others ->
    [1] While you were away, you drew a game of { $game } against { $name }.
   *[other] While you were away, you drew a game of { $game } against { $others } others.
}
missed_void = While you were away, your game of { $game } ended. It does not count.
missed_played_out = It was played to its end.
draw_agreed = Draw. Both players have agreed.
game_aborted = The game does not count.
forfeit_aborted = { $player ->
    [you] You have aborted the game.
   *[other] Player { $player } has aborted the game.
}
game_void = The game cannot go on, and does not count.
forfeit_resigned = { $player ->
    [you] You have resigned.
   *[other] Player { $player } has resigned.
}
forfeit_left = { $player ->
    [you] You have left the game.
   *[other] Player { $player } has left the game.
}
forfeit_disconnected = { $player ->
    [you] You have left the game: the connection was lost.
   *[other] Player { $player } has left the game: the connection was lost.
}
forfeit_timed_out = { $player ->
    [you] You have run out of time.
   *[other] Player { $player } has run out of time.
}


## A dice race on a terminal

rolled_plain = { $player ->
    [you] You rolled { $die } and moved to square { $square }.
    [computer] The computer rolled { $die } and moved to square { $square }.
   *[other] Player { $player } rolled { $die } and moved to square { $square }.
}
rolled_jump = { $player ->
    [you] You rolled { $die } and jumped on to square { $square }.
    [computer] The computer rolled { $die } and jumped on to square { $square }.
   *[other] Player { $player } rolled { $die } and jumped on to square { $square }.
}
rolled_back = { $player ->
    [you] You rolled { $die } and fell back to square { $square }.
    [computer] The computer rolled { $die } and fell back to square { $square }.
   *[other] Player { $player } rolled { $die } and fell back to square { $square }.
}
rolled_island = { $player ->
    [you] You rolled { $die } and hit the island on square { $square }.
    [computer] The computer rolled { $die } and hit the island on square { $square }.
   *[other] Player { $player } rolled { $die } and hit the island on square { $square }.
}
rolled_goal = { $player ->
    [you] You rolled { $die } and reached the goal.
    [computer] The computer rolled { $die } and reached the goal.
   *[other] Player { $player } rolled { $die } and reached the goal.
}
rested = { $player ->
    [you] You rested, and can move next time.
    [computer] The computer rested, and can move next time.
   *[other] Player { $player } rested, and can move next time.
}
caught = { $player ->
    [you] That caught you: back to the start.
   *[other] That caught { $player }: back to the start.
}
racer_joined = Player { $name } has joined the race.
racer_left = { $player ->
    [you] You are out of the race.
   *[other] Player { $player } has left the race.
}
racer_timed_out = { $player ->
    [you] You are out of the race.
   *[other] Player { $player } has run out of time, and is out of the race.
}
race_place = Place { $place }: { $name }
your_place = You have finished in place { $place }.

# At most five columns.
track_goal = GOAL
track_jump = jump as far again
track_back = go back
track_island = rest once
track_racer = { $you ->
    [yes] { $racer } (you): { $square }
   *[no] { $racer }: { $square }
}
track_resting_racer = { $you ->
    [yes] { $racer } (you): { $square }, resting
   *[no] { $racer }: { $square }, resting
}


## The full screen

screen_closed = The full screen is off. Say 'screen' to open it.
screen_is_open = The full screen is on. Say 'screen off' or press Ctrl-C to leave it.
screen_refused =
    Your client will not negotiate the full screen: use a telnet program for it.
    In BusyBox's, press Ctrl-C and then c.
screen_lobby_title = Parlor · { $players } here · { $games ->
    [one] { $games } game
   *[other] { $games } games
} under way
screen_table_title = { $rated ->
    [yes] Parlor · { $game }, rated
   *[no] Parlor · { $game }
}
screen_menu = Menu
screen_list = Players and games
screen_nobody = Nobody else is here yet.
screen_free_player = { $name }
screen_waiting_player = { $name } waits for { $game }
screen_running_game = Watch { $names } ({ $game })
screen_tournament = { $is_entered ->
    [yes] Your tournament { $name } ({ $game })
   *[no] Tournament { $name } ({ $game })
}
screen_next_page = Page { $page } of { $pages }. Scroll on for the next.
# These have at most 32 columns, beside a board.
screen_your_move = Your move
screen_won = { $player ->
    [you] You win.
    [computer] The computer wins.
   *[other] { $player } wins.
}
screen_drawn = Draw.
screen_review_start = Before the first move.
screen_stands_to_win = { $player ->
    [computer] The computer stands to win.
   *[other] { $player } stands to win.
}
screen_stands_even = It is heading for a draw.

# At most 28 columns.
menu_play = Play with somebody
menu_play_computer = Play the computer
menu_game = · Game: { $game }
menu_clock = · Clock: { $clock }
menu_no_clock = · Clock: none
menu_level = · Computer's level: { $level }
menu_review = Review my last game
menu_ladder = Ladder
menu_tournaments = Tournaments
menu_help = Help
menu_leave = Leave the full screen

button_accept = Accept
button_decline = Decline
button_go = Start
button_cancel = Cancel
button_hint = Hint
button_takeback = Take back
button_draw = Draw
button_abort = Abort
button_resign = Resign
button_next_mistake = Next mistake
button_rematch = Rematch
button_review = Review
button_join = Join
button_standings = Standings
button_pairings = Pairings
button_withdraw = Withdraw
button_lobby = Lobby
button_close = Close

# At most 76 columns.
keys_lobby = Arrows choose · Enter does it · or type any command · Ctrl-C leaves
keys_board = Arrows or a click choose · Enter plays · Tab: buttons · 'say' talks
keys_race = Enter rolls the die · Tab: buttons · 'say' talks
keys_offer = { $is_draw ->
    [yes] Your opponent offers a draw · Tab: buttons
   *[no] Your opponent asks to undo a move · Tab: buttons
}
keys_buttons = Arrows choose a button · Enter presses it · 'say' talks
keys_review = ← → step through the game · Enter: next mistake · Tab: buttons
keys_page = Lines { $first } to { $last } of { $lines } · ↑ ↓ scroll · Enter closes
keys_page_with_buttons = Lines { $first } to { $last } of { $lines } · ↑ ↓ scroll · ← → buttons · Esc closes
keys_password = The password is hidden, and is not kept in the history


## Talk

talk_lobby = [lobby] { $name }: { $text }
talk_game = [game] { $name }: { $text }
talk_watchers = [watchers only] { $name }: { $text }
talk_private = [to { $to }] { $name }: { $text }
announcement = Announcement: { $text }
ignoring = You are ignoring { $name }. Say 'unignore { $name }' to undo it.
ignoring_nobody = You are ignoring nobody. Say 'ignore NAME' to hear no more from a player.
ignored_players = You are ignoring:
not_ignoring = You are no longer ignoring { $name }.
nothing_to_say = The message is empty.
talk_too_long = The message is too long. Make it a little shorter.
talk_too_fast = You talk too fast. Please wait { $seconds } s.
cannot_hear = That player is in the open race, which has no talk.
watching_rated = Watchers cannot talk to the players of a rated game.
audience_changed = { $is_at_table ->
    [yes] Not sent: that was meant for others, and you are at a game now.
   *[no] Not sent: the talk at that game is over.
}
no_shout_at_table = Not sent: the lobby cannot hear you from here. 'say' talks to this game.
say_goes_to = { $is_at_table ->
    [yes] What you 'say' now goes to this game.
   *[no] What you 'say' now goes to the whole lobby.
}
namesake = Not sent: somebody else may have that name now. Send it again if it is meant for them.
too_many_ignored = You cannot ignore any more players.


## Orders. The operator reads their answers too, in English.

not_organizer = Only organizers can do that.
guests_off = Only accounts can enter here. Please log in with your password.
wrong_login = Wrong password. Or is the name not quite right?
registration_off = Only organizers can make or delete accounts here.
stopping = The server is about to stop, so no game can begin.
phrase_hello = Hello
phrase_good_luck = Good luck
phrase_good_move = Good move
phrase_oops = Oops
phrase_good_game = Good game
phrase_well_played = Well played
phrase_thanks = Thanks
phrase_bye = See you
chat_all = Talk is on.
chat_games = You can talk only at your own table, during a game.
chat_phrases =
    Here you can say only: { phrase_hello }, { phrase_good_luck }, { phrase_good_move }, { phrase_oops },
    { phrase_good_game }, { phrase_well_played }, { phrase_thanks }, { phrase_bye }.
chat_off = Talk is off.
talk_log_on = Talk is logged, private talk too. Organizers can read it for { $duration }.
talk_log_off = Talk is not logged any more.
kept_days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
kept_hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
kept_minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
muted = You are muted, and cannot talk for { $minutes } min.
unmuted = You can talk again.
speaker = { $is_organizer ->
    [yes] (organizer) { $name }
    *[no] { $name }
}
usage_report = report NAME
help_report = show the organizers what that player wrote
reported = You have reported { $name } to the organizers.
too_many_reports = The organizers have too many open reports. Please tell one of them yourself.
open_reports = Open reports: { $count }. The web page shows them under Organize.
report = Player { $by } has reported { $name }.
report_line = [report] { $name }: { $text }
ladder_of_group = The best of group { $group } at { $game }:
ladder_own_group = Type '{ $command }' to see only your group.
order_not_muted = That player is not muted.
order_no_such_report = No open report has the number { $number }.
import_closed_door = Only accounts can enter now: guests and registration are off. To undo that, turn them on in the settings (parlor admin set guests on; parlor admin set registration on).
order_too_many_bans = Too many are banned or muted already.
order_unknown_name = Nobody called { $name } is here or has an account.
order_stopping = { $games ->
    [0] Stopping.
    [one] Stopping when 1 game has ended. No other can begin.
    *[other] Stopping when { $games } games have ended. No other can begin.
}
role_changed = { $is_organizer ->
    [yes] You are an organizer now. The web page has your tools.
   *[no] You are not an organizer any more.
}
request_admin = for organizers: give an order, in the words of 'parlor admin'
json_not_words = The field '{ $field }' must be an array of strings.
json_not_names = The field '{ $field }' must be a list of 1 to { $most } names.
order_announced = Announced.
order_kicked = Removed.
order_saved = Done, and saved.
order_new_password = New password: { $password }
order_queued = The store has not taken this yet, and is tried until it does.
order_password_queued =
    The store has not taken this yet, and is tried until it does.
    The password will then be { $password }
order_failed = It was not saved: the server's log says why.
order_usage = That is no order: { $cause }.
order_bad_name = Nobody can be called '{ $typed }'.
order_bad_group =
    No group can be called '{ $typed }'.
    Use up to { $most } letters, digits, spaces and _ - . /
order_bad_duration = '{ $typed }' is no duration, such as 10s, 5m, 2h or 7d.
order_bad_ban = '{ $typed }' is neither a name nor an IP address or a range.
order_bad_value = The setting { $setting } takes { $choices }, not '{ $typed }'.
order_operator_only = Only the server's operator can do that.
order_not_your_group = Group { $group } belongs to other organizers. One of them can share it with you.
order_not_your_pupil = The group of { $name } belongs to other organizers. One of them can share it with you.
order_keeps_group = The first organizer of group { $group } keeps it, unless they leave it to another.
order_no_organizer = There is no organizer called { $name }.
order_notice_too_long = A notice has at most { $most } characters.
order_not_asked = That group has no question, or not that one any more.
order_bad_position = Those are not legal moves of Connect Four (1 to 7) or Tic Tac Toe (0 to 8).
order_game_over = The game is over in that position. Take back a move.
order_no_such_puzzle = There is no puzzle { $number }.
order_position_in_play = The game of { $name } stands at this very position. Reveal it after their next move.
order_target_is_organizer = Only the operator can do that to an organizer.
order_not_here = Nobody called { $name } is here.
order_in_game = { $name } has a game under way or adjourned. Try again when it is over.
order_not_banned = That name or address is not banned.
order_no_such_account = There is no account of that name.
order_no_such_group = There is no group of that name.
order_account_exists = There is an account called { $name } already. Nothing was changed.
order_bad_date = '{ $typed }' is no date, such as 2026-12-24 or today.
order_bad_game = '{ $typed }' is no game: use connect-four, tic-tac-toe or dice.
order_deleted = { $count ->
    [one] Deleted 1 account.
    *[other] Deleted { $count } accounts.
}
order_forgotten = { $count ->
    [one] Took a name out of 1 place in stored games.
    *[other] Took a name out of { $count } places in stored games.
}
order_backups_gone = The last automatic backup that holds it will be gone on { $date }.
import_done = { $count ->
    [0] No account was made.
    [one] Made 1 account.
    *[other] Made { $count } accounts.
}
import_existing = { $count ->
    [one] 1 account exists already, and is unchanged.
    *[other] { $count } accounts exist already, and are unchanged.
    }
    For another pupil of the same name, add a letter to the name in the list.
import_exists = Line { $line }: { $name } has an account already.
import_exists_in_group = Line { $line }: { $name } has an account already, in group { $group }.
import_renamed = Line { $line }: the account of { $listed } is called { $name }.
list_refused = The list cannot be used as it is, so no account was made.
list_unknown_encoding = '{ $label }' is no encoding, such as windows-1252 or euc-kr.
list_not_in_encoding =
    The file is not text in { $encoding }. Save it as "CSV UTF-8", or choose its
    encoding (--encoding): windows-1252 for Western Europe, or euc-kr for Korea.
list_empty = The list has no names.
list_too_large = The file has more than { $kib } KiB. Keep only names and groups in it.
list_too_many_names = The list has more than { $most } names. Please split it.
list_no_header =
    Line { $line } has several columns, and no heading says which is the name.
    Choose the columns (--name-column, --group-column), by heading or number.
list_no_first_names =
    Line { $line } has a heading for last names, but none for first names.
    Choose the columns of the name (--name-column).
list_above_header =
    Line { $line } may be a pupil, but line { $header } reads as the header.
    Put the header first, and delete any title above it.
list_may_be_title =
    Line { $line }: '{ $text }' may be a title, a heading or a total.
    Delete the line or, if it is a pupil, write the name another way.
list_look_alike = Line { $line }: { $name } looks too much like the name in line { $other }.
list_banned = Line { $line }: the name { $name } is banned. Lift the ban, or choose another.
list_may_be_no_pupil = Line { $line } may be no pupil, as it says '{ $text }'.
list_decide_rows = Leave a row out with --skip-row, or take it with --keep-row, and its number.
list_unsure_names =
    It is not clear which columns hold the names. Choose them (--name-column):
    { $columns }
list_unsure_group =
    Several columns may hold the group. Choose one (--group-column):
    { $columns }
list_no_such_column =
    Not exactly one column is called '{ $heading }'. Give --name-column or
    --group-column one of these numbers or headings: { $columns }
list_no_such_row = The list has no row '{ $row }'.
list_no_such_sheet = The file has no sheet '{ $sheet }' with anything in it.
list_several_sheets = The workbook has several sheets. Choose one (--sheet): { $sheets }
list_bad_workbook =
    The file cannot be read as a workbook. It may be damaged or have a password.
    Save it again as .xlsx, .ods or "CSV UTF-8".
list_workbook_too_large =
    The workbook is too large: it may unpack to { $mib } MiB, with { $cells } cells
    a sheet. Copy the names and groups into a new one.
preview_accounts = { $count ->
    [0] This would make no account.
    [one] This would make 1 account. Nothing is made yet.
    *[other] This would make { $count } accounts. Nothing is made yet.
}
preview_no_group = { $count ->
    [one] No group was found for 1 name.
    *[other] No group was found for { $count } names.
    }
    You can give a group (--group), or choose its column (--group-column).
preview_name_column = Names come from the column '{ $heading }'.
preview_group_column = Groups come from the column '{ $heading }'.
preview_left_out = Row { $row } is left out as no pupil: '{ $text }'. --keep-row takes it.
preview_more_left_out = More rows left out: { $count }. --dry-run --rows shows all.
list_odd_row = Line { $line } has more or fewer columns than the header.
list_no_name = Line { $line } has text, but no name. Add the name, or delete the line.
list_bad_name = Line { $line }: no account can be called '{ $text }'.
list_bad_group = Line { $line }: no group can be called '{ $text }'.

## The ladder, histories and replays

ladder_empty = The { $game } ladder is empty: it takes two registered players.
ladder_heading = The { $game } ladder:
column_name = Name
column_rating = Rating
column_won = Won
column_lost = Lost
column_drawn = Drawn
# Wins, losses and draws in rated games; the three columns before it count all games.
column_rated = Rated W/L/D
ladder_provisional = ? marks a rating that is provisional. Those rank below the settled ones.
ladder_own_place = You are number { $rank }, on page { $page }.
how_to_see_history = Say 'history NAME' for a player's games.

history_empty = No games of { $name } are stored yet.
history_heading = The history of { $name }:
history_score = { $game }: { $wins } won, { $losses } lost, { $draws } drawn
history_rated_score = { $provisional ->
    [yes] { history_score }, rating { $rating } (provisional)
   *[no] { history_score }, rating { $rating }
}
history_rated_games = in rated games: { $wins } won, { $losses } lost, { $draws } drawn
history_game = Game { $number }
history_won = { $others ->
    [1] won against { $name }
   *[other] won against { $others } others
}
history_drew = { $others ->
    [1] drew with { $name }
   *[other] drew with { $others } others
}
history_lost = { $others ->
    [1] lost to { $name }
   *[other] lost to { $others } others
}
# One of these follows the result of a game that was not played out.
history_level = level { $level }
history_abandoned = { $others ->
    [1] abandoned against { $name }
   *[other] abandoned against { $others } others
}
history_resigned = (resigned)
history_agreed = (agreed)
history_left = (left)
history_disconnected = (connection lost)
history_timed_out = (out of time)
how_to_replay = Say 'replay N' to see game N move by move.
no_such_account = No account has that name. Guests have no history.

replay_heading = { $moves ->
    [one] Game { $number }: { $game }, { $date }, { $moves } move.
   *[other] Game { $number }: { $game }, { $date }, { $moves } moves.
}
# A list follows, of the number of a move and its time.
replay_times = Seconds:
no_such_game = There is no stored game with that number.


## Tournaments

tournaments_none = There is no tournament yet.
tournaments_how = Say 'standings NAME' to see who is in one, and 'join NAME' to take part.
format_round_robin = Round robin
format_league = League
format_swiss = Swiss
format_knockout = Knockout
format_arena = Arena
tournament_heading = Tournament { $name }: { $format }, { $game }, { $entrants } entered
tournament_open = Open to join.
tournament_starts_in = Starts in { $time }.
tournament_round_in = Round { $round } starts in { $time }.
tournament_round = Round { $round } of { $rounds }.
tournament_time_left = Time left: { $time }.
tournament_paused = Paused.
tournament_adjourned = Adjourned until the next lesson.
tournament_pairing_failed = Paused: the next round could not be paired.
tournament_starts_with = Starts when { $count } have entered.
tournament_league_running = Whoever is here plays.
game_set_aside = The game is adjourned. It goes on when the tournament does, and both are here.
tournament_entered = Entered:
tournament_game = Tournament { $name }, round { $round }.
finish_complete = Finished.
finish_stopped = Stopped by the organizer.
finish_no_pairing = Ended early: no further round could be paired by the rules.
finish_too_few_entrants = Ended early: fewer than two were left.
finish_too_many_games = Ended early: it had as many games as a tournament can have.
entry_entered = You are entered in { $name }. Your games will start by themselves.
entry_entered_starts_in = You are entered in { $name }, which starts in { $time }.
entry_waiting = Tournament { $name }: your score is { $points }. Your next game will follow.
entry_paired = Tournament { $name }: in round { $round } you play { $opponent }.
entry_opponent_absent = Your opponent is not here, and has { $time } to come.
entry_other_game = It starts as soon as both of you are free.
entry_bye = Tournament { $name }: you have a bye in round { $round }.
entry_done = Tournament { $name }: you have played all your games. Your score is { $points }.
entry_paused = Tournament { $name } is paused.
entry_adjourned = Tournament { $name } is adjourned. You are free until it goes on.
entry_started = Tournament { $name } has started. Good luck!
entry_own_no_show = Please finish within { $time }, or you lose the tournament game.
entry_code = If you lose the connection, '{ $command }' gets your place in { $name } back.
entry_withdrawn = You have withdrawn from { $name }.
entry_no_shows = You have missed two rounds of { $name }, and are withdrawn.
entry_removed = You have been taken out of { $name }.
entry_finished = Tournament { $name } is over. Your rank is { $rank }, and your score { $points }.
podium_place = Place { $rank }: { $name } ({ $points })
column_points = Points
column_score = W/D/L
column_buchholz = Buchholz
column_sonneborn_berger = S-B
standings_team = Team { $rank }: { $group }, { $points } points on average
standings_waiting_for = Waiting for:
standings_withdrawn = A name in brackets has withdrawn.
pairings_none = Nobody has been paired for that round.
pairing_due = Round { $round }: { $first } - { $second }
pairing_playing = Round { $round }: { $first } - { $second }, under way
pairing_score = Round { $round }: { $first } - { $second } { $score }
pairing_bye = Round { $round }: { $name } has a bye
pairing_game = game { $number } ({ $reason })
reason_played = played out
reason_agreed = draw agreed
reason_resigned = resigned
reason_left = left
reason_disconnected = connection lost
reason_timed_out = too slow
reason_illegal_moves = illegal moves
reason_corrected = set by the organizer
reason_bye = bye
reason_no_show = did not come
reason_withdrawn = withdrawn
no_such_tournament = There is no such tournament. Say 'tournaments' to see which there are.
which_tournament = Please name the tournament. Say 'tournaments' to see which there are.
tournament_closed = It is too late to enter that tournament.
tournament_full = A tournament has room for { $most } entrants, and no more.
tournament_not_in_group = That tournament is for the accounts of one group, and you are not in it.
tournament_place_taken = That place is a guest's who had this name. Join with its code, or ask the organizer.
tournament_removed = You were taken out of that tournament. Only the organizer can enter you.
not_entered = You have no tournament to withdraw from.
too_many_entries = You have joined and withdrawn too often. Please wait a moment.
tournament_game_due = A tournament game of yours is due, so no other can start.
not_in_tournament_game = That is not possible in a tournament game.
order_bad_tournament_name = A tournament's name has 1 to { $most } characters, and is no command.
order_tournament_name_character = A tournament's name cannot have { $character } there.
order_repeated_group = The group { $group } is named twice.
order_too_many_groups = A tournament takes at most { $most } groups.
order_bad_start_with = It can start by itself with 2 to { $most } entrants (--start-with).
order_too_few_rounds = The tournament has reached round { $round }, and cannot have fewer.
order_fixed_options = After the start, only the rounds, the break and the wait for the absent can change (--rounds, --pause, --no-show).
order_not_awaited = No game waits for { $name }.
order_tournament_exists = A tournament of that name exists already.
order_no_such_tournament = No tournament has that name.
order_too_many_tournaments = There is room for { $most } tournaments and { $games } games; delete an old one.
order_option_range = { $option } takes a number from 1 to { $most }.
order_option_format = { $option } goes only with --format { $format }.
order_option_duration = --{ $option } takes at most { $days } days.
order_openings_need_even_games = Each opening is played from both sides, so the number of games must be even (--games).
order_unknown_entrant = '{ $typed }' is neither here, nor an account, nor computer:1 to computer:5.
order_entrant_banned = The name { $name } is banned.
order_not_entered = Nobody called '{ $typed }' is entered.
order_too_few_entrants = A tournament needs at least two entrants, and this one has { $entrants }.
order_too_many_rounds = { $rounds } rounds need as many opponents, and each entrant has { $opponents }.
order_too_many_games = That would be { $games } games, and a tournament can have { $most }.
order_already_started = That tournament has started already.
order_not_started = That tournament has not started.
order_not_paused = That tournament is not paused.
order_tournament_finished = That tournament is finished.
order_still_running = That tournament is under way; stop it first.
order_no_pairing = There is no opponent for { $name } in round { $round }.
order_knockout_draw = A pairing of a knockout needs a winner.
order_next_round_begun = The winner has begun the next round, so nobody else can go on.


## A group's notice and question

group_notice = For your class: { $text }
group_notice_gone = Your class has no notice any more.
not_your_group = That group belongs to other organizers.
no_vote = Your class has no question that you can vote on now.
bad_vote = That move cannot be made here. 'question' shows the board.
question_none = Your class has no question now.
question_closed = The question for your class is over.
question_reminder = { $is_open ->
    [yes] Your class has a question. 'question' shows it.
   *[no] The votes of your class are in. 'question' shows them.
}
question_asked = A question for your class: what should { $mark } play?
question_revealed = The votes of your class, and what each move of { $mark } is worth:
question_over = This is how the game ends.
question_how_to_vote = Type 'vote' and the number of your move.
question_voted = { $is_open ->
    [yes] You have voted for { $place }. You can still change that.
   *[no] You voted for { $place }.
}
answer_votes = { $count ->
    [one] 1 vote.
   *[other] { $count } votes.
}
# What a move is worth if both play perfectly afterwards.
answer_wins = Wins.
answer_draws = Draws.
answer_loses = Loses.
answer_lesson = { $is_missed ->
    [yes] { $moves ->
        [one] Misses a win in 1 move: { $theme }.
       *[other] Misses a win in { $moves } moves: { $theme }.
    }
   *[no] { $moves ->
        [one] Allows a win in 1 move: { $theme }.
       *[other] Allows a win in { $moves } moves: { $theme }.
    }
}
screen_question_title = Parlor · A question for your class · { $game }
screen_side_to_move = What should { $mark } play?
keys_question = Arrows or a click choose · Enter votes · Tab: buttons
usage_question = question
help_question = show the question for your class
usage_vote = vote MOVE
help_vote = vote for a move in your class's question

## Reviews

nothing_to_review = You have not finished a game yet.
no_review = A dice race has no choices, so it has no moves to review.
no_such_position = The game did not have that many moves.
damaged_game = The stored moves of that game are against the rules.
usage_review = review [N]
help_review = find the mistakes in your last game, or game N
usage_tournaments = tournaments
help_tournaments = list the tournaments
usage_join = join NAME
help_join = enter a tournament
usage_withdraw = withdraw
help_withdraw = leave a tournament
usage_standings = standings [NAME]
help_standings = who is in a tournament, and how they stand
usage_pairings = pairings [round N]
help_pairings = who plays whom in a tournament
request_review = prove the verdict on each move of a stored game, or of your last
request_review_position = prove the verdict on each move that was possible at one point of it
review_progress = The review is on its way: { $proven } of { $moves } moves are proven.
review_heading = { $moves ->
    [one] Review of { $game }, { $moves } move.
   *[other] Review of { $game }, { $moves } moves.
}
review_stored_heading = { $moves ->
    [one] Review of game { $number }: { $game }, { $moves } move.
   *[other] Review of game { $number }: { $game }, { $moves } moves.
}
review_first_wins = With perfect play on both sides, the player who begins wins.
review_start_is_even = With perfect play on both sides, the game is a draw.
review_second_wins = With perfect play on both sides, the player who begins loses.
review_no_moves = No move was made in that game, so there is nothing to review.
review_no_mistakes = Neither player made a mistake.
review_mistakes = These moves changed who stood to win:
# One of these three follows "Player Ann played column 3."
review_win_to_draw = A win became a draw; { $better } was better.
review_win_to_loss = A win became a loss; { $better } was better.
review_draw_to_loss = A draw became a loss; { $better } was better.
review_deciding_move = Move { $number } decided the game. This is the board before it:
review_last_mistake = Move { $number } was the last mistake. This is the board before it:
review_would_have_won = Playing { $better } would have kept the win.
review_would_have_held = Playing { $better } would have held the draw.
review_stood_to_win = { $player ->
    [computer] Where the game stopped, the computer stood to win.
   *[other] Where the game stopped, player { $player } stood to win.
}
review_stood_even = Where the game stopped, it was heading for a draw.
review_lesson = { $is_before ->
    [yes] Move { $number } has a lesson. This is the board before it:
   *[no] Move { $number } has a lesson. This is the board after it:
}
review_lessons = There is more to learn from these moves:
review_lesson_row = { $is_missed ->
    [yes] { $depth ->
        [one] That missed a win in 1 move ({ $theme }); { $better } was better.
       *[other] That missed a win in { $depth } moves ({ $theme }); { $better } was better.
    }
   *[no] { $depth ->
        [one] That allowed a win in 1 move ({ $theme }); { $better } was better.
       *[other] That allowed a win in { $depth } moves ({ $theme }); { $better } was better.
    }
}
nameless_player = Player { $number }
theme_four = Finish the line
theme_block = Block
theme_under = Not underneath
theme_open_three = Open three
theme_fork = Fork
theme_stack = Stack
theme_zugzwang = Zugzwang
theme_attack = Attack
# A pattern is the object of a sentence.
pattern_line = a winning line
pattern_open_three = three in a row with both ends free
pattern_fork = two threats at once
pattern_stack = two threats, one on top of the other
pattern_zugzwang = a trap that leaves no safe move
pattern_attack = one threat after another
lesson_missed = { $name } could have made { $pattern }.
lesson_allowed = This let { $other } make { $pattern }.
lesson_stacked = { $other } had three discs stacked here.
lesson_unblocked = { $other } needed just one more for this line.
lesson_under = { $name } played right beneath the cell that { $other } needed.
lesson_wins = { $depth ->
    [1] Playing { $better } would have won at once.
   *[other] Playing { $better } would have won in { $depth } moves.
}
lesson_stops = { $saves ->
    [yes] Playing { $better } would have stopped that, and saved the game.
   *[no] Playing { $better } would have stopped that.
}
lesson_line = The win goes like this: { $line }.


## Puzzles, the course and homework. The page shares some of these.

topic_learning = Learning
usage_learn = learn [STEP]
help_learn = a short course, and how far you have come
usage_puzzle = puzzle [THEME|N|daily|mine]
help_puzzle = find the best move
usage_homework = homework
help_homework = list your homework
request_learn = get the course, and how far you have come
request_puzzle = get a puzzle, which `move` then answers
-themes = four, block, under, open-three, fork, stack, zugzwang, attack
puzzle_choices =
    THEME: { -themes }.
    After 'puzzle' you can also say next, again, homework or tic tac toe.
menu_learn = Learn
menu_daily = Today's puzzle
button_again = Try again
button_next_puzzle = Next puzzle
learn_meanwhile = You can also say 'learn' or 'puzzle daily' while you wait.
cancelled_puzzle = You have put the puzzle away.

puzzle_number = Puzzle { $number }
puzzle_own = From one of your games
puzzle_of_homework = Puzzle { $number }, for the homework { $name }: { $done } of { $count } done
puzzle_task = { $wins ->
    [yes] { $moves ->
        [1] Win with this move.
       *[other] Win in { $moves } moves, whatever your opponent does.
    }
   *[no] { $moves ->
        [1] Careful: do not let your opponent win with the next move.
       *[other] Careful: do not let your opponent win within { $moves } moves.
    }
}
puzzle_is_open = The puzzle is waiting. Type your move, { $places }, or 'cancel'.
puzzle_behind_question = Your puzzle is waiting. Say 'board' to go back to it.
puzzle_is_over = That puzzle is over. Say 'again' to try it once more, or 'next'.
puzzle_go_on = That is right. Go on.
puzzle_solved = { $wins ->
    [yes] Solved: you have won.
   *[no] Solved: that stops the danger.
}
puzzle_outcome = { $is_solved ->
    [yes] Solved!
   *[no] Not this move
}
puzzle_loses = After that move your opponent answers with { $place } and wins.
puzzle_escapes = After that move your opponent answers with { $place } and gets away.
puzzle_no_win = That move does not win.
puzzle_line = Then:
puzzle_solution = The right move was { $place }.
puzzle_theme = Theme: { $theme }.
puzzle_theme_and_rating = Theme: { $theme }. Your puzzle rating goes from { $before } to { $after }.
puzzle_series_ended = That was the last one. Well done.
how_to_go_on = { $is_solved ->
    [yes] Say 'puzzle next' to go on.
   *[no] Say 'puzzle again' to try once more, or 'puzzle next'.
}
no_such_puzzle = There is no such puzzle: they have the numbers 1 to { $last }.
no_such_theme =
    There is no such theme. These are the themes:
    { -themes }.
no_puzzle_of_that_name = There is no such theme or puzzle.
no_such_step = The course has the steps 1 to { $last }.
no_mistakes = You have no mistakes to try again. Play a game, and come back.
progress_not_saved = Your progress was not saved: the server cannot store it.
progress_not_kept = A guest's progress ends with the visit. With an account it is kept.
puzzle_standing = Puzzles solved: { $solved }. Your puzzle rating: { $rating }.
daily_puzzle = { $is_solved ->
    [yes] You have solved today's puzzle. Say 'puzzle' for more.
   *[no] Today's puzzle is waiting: say 'puzzle daily'.
}
levels_beaten = { $game }, levels beaten without help:

course_overview = The course, and the puzzles that you have solved in each step:
how_to_learn = Say 'learn { $step }' for the next step.
course_heading = Step { $step } of { $steps }: { $title }
course_picture = In this picture you are { $mark }, and the marked places are in [ ]. Now you try.
course_title = { $step ->
    [1] Drop a disc
    [2] Four in a line
    [3] Block
    [4] Look above
    [5] The open three
    [6] The fork
    [7] One on top of the other
   *[8] Zugzwang
}
course_text = { $step ->
    [1] Choose a column, and your disc falls to the lowest free place. Four of your discs on top of each other win the game.
    [2] Four side by side win too, and so do four on a slant. Before every move, look whether you can win.
    [3] When your opponent has three in a line, the fourth would win. Put your own disc there first.
    [4] The last disc here was a mistake: now the opponent can reach the marked place and win. Never play right below such a place.
    [5] Make three in a row with both ends free. Your opponent can block only one end, and you win at the other.
    [6] The last disc here threatens to win in two places at once. Your opponent can block only one of them.
    [7] Here you can win in two places, one on top of the other. If your opponent blocks the lower one, you play on top and win.
   *[8] Nobody may skip a move. Leave your opponent only the move right below your winning place, and then play on top.
}

homework_progress = Homework { $name }: { $done } of { $count } done
homework_due = due { $date }
how_to_do_homework = Say 'puzzle homework' to go on with your homework.
no_homework = You have no homework to do.
no_such_homework = There is no homework of that name.
homework_finished = You have finished that homework.
order_bad_theme = '{ $typed }' is no theme: use { -themes }.
order_bad_homework_name = The name of homework has 1 to { $most } characters.
order_too_much_homework = A group can have { $most } pieces of homework. Delete an old one first.
order_homework_exists = Homework of that name has the theme { $theme }. Choose another name, or delete it first.


## Typed input that is no command

# The answer to telnet's "Are You There".
still_here = Parlor is here.
line_too_long = That line is too long (over { $most } bytes), and was dropped.
line_not_utf8 = That line is not UTF-8. Set your terminal to UTF-8, or keep to A-Z.
line_mangled = Your telnet program lost a letter of that line. Please type it again.
password_shows = Your telnet program does not hide this password. Take care that nobody is looking.
unknown_command = Unknown command. Say 'help' for the commands.
unknown_command_nearest = Unknown command. The nearest one is '{ $usage }'.
did_you_mean = Perhaps you meant '{ $usage }'.
how_to_talk = To talk, type 'say' before your words. 'help' lists the other commands.
command_usage = That command is written '{ $usage }'.
related_command = There is also '{ $usage }'.
game_choices = GAME is one of: { $games }.
terms_choices = Terms may follow: 3+2 or 10s/move, casual, first, second or random, from 4453.
level_choices = LEVEL is { $first } to { $last }.


## Help on the telnet ports. A usage has at most 29 columns, and its help 47.

help_heading = Commands:
help_more = More, which 'help COMMAND' explains:
help_topic = { $title }:
# At most 11 columns.
topic_opponents = Opponents
topic_links = Links
topic_talk = Talk
topic_tournaments = Tournaments
topic_results = Results
topic_settings = Settings
help_before_start = Once you have a name, type another player's to invite them; 'list' shows who.
help_talk_needs_say = To talk, begin with 'say': 'bye' by itself leaves, and loses the game.
usage_bare_name = NAME
help_bare_name = invite that player

usage_yes = yes
help_yes = accept (also y)
usage_no = no
help_no = decline (also n)
usage_start = start
help_start = begin, by giving your name
usage_go = go
help_go = start the race, once two are seated
usage_roll = roll
help_roll = throw the die (also y)
usage_board = board
help_board = show the board again
usage_hint = hint
help_hint = ask for the best move
usage_clock = clock
help_clock = the time that is left
usage_draw = draw
help_draw = offer a draw, or agree to one
usage_takeback = takeback
help_takeback = ask to undo your move, or agree; not if rated
usage_refuse_draw = refuse draw
help_refuse_draw = say no to a draw
usage_refuse_takeback = refuse takeback
help_refuse_takeback = say no to a takeback
usage_abort = abort
help_abort = call the game off, until both have moved
usage_resign = resign
help_resign = give up this game
usage_rematch = rematch
help_rematch = another game with the same opponent
usage_cancel = cancel
help_cancel = stop waiting, inviting or watching
usage_play = play [GAME] [TERMS]
help_play = play with whoever is willing
usage_play_computer = play computer [LEVEL] [GAME]
help_play_computer = levels 1 to 5; add 'second' to let it begin
usage_wait = wait for game[: GAME] [TERMS]
help_wait = let others invite you
usage_invite = start game: NAME
help_invite = invite a player who is waiting
usage_challenge = challenge NAME [GAME] [TERMS]
help_challenge = ask anybody; they say 'accept' or 'decline'
usage_accept = accept [NAME]
help_accept = say yes to a challenge
usage_decline = decline [NAME]
help_decline = say no to a challenge
usage_link = link [GAME] [TERMS]
help_link = make a secret for a friend to 'open'
usage_open_link = open SECRET
help_open_link = play the one who has sent you a link
help_cancel_puzzle = put the puzzle away
usage_cancel_link = cancel link [SECRET]
help_cancel_link = withdraw your links, or one of them
usage_list = list [GAME]
help_list = who is free for a game
usage_show_players = show players [PAGE|NAME]
help_show_players = everybody, or those with that in their name
usage_show_games = show games [PAGE]
help_show_games = the games under way
usage_watch = watch NAME
help_watch = follow that player's game
usage_say = say TEXT
help_say = talk to your game, or else to the lobby
usage_shout = shout TEXT
help_shout = talk to the lobby, also right after a game
usage_tell = tell NAME: TEXT
help_tell = talk to one player
usage_ignore = ignore [NAME]
help_ignore = hear no more from one ('unignore' undoes it)
usage_unignore = unignore NAME
help_unignore = hear from that player again
usage_register = register
help_register = keep your name, games and rating
usage_password = password
help_password = change your password
usage_unregister = unregister
help_unregister = delete your account
usage_top = top [GAME] [PAGE]
usage_top_group = top [GAME] group GROUP [page N]
help_top = the ladder
usage_history = history [NAME] [PAGE]
help_history = past games
usage_replay = replay N
help_replay = stored game number N, move by move
usage_screen = screen [off]
help_screen = the full screen, with arrow keys and mouse
usage_style = style color|plain|classic
help_style = how boards are drawn
usage_language = language { -tags }
help_language = switch the language
usage_rules = rules [GAME]
help_rules = how to play (also anleitung)
usage_help = help [COMMAND]
help_help = the commands, or what one does (also hilfe)
usage_exit = exit
help_exit = leave (also quit, bye)


## JSON: help, where it differs from the telnet ports', and faults in a request

request_hello = enter, log in or resume
request_setup = become the first organizer, by the setup link's secret
request_make_password = get a random password to register with
request_language = switch the language of all sentences, or ask for it
request_play = play whoever else wants to
request_play_computer = play the computer, level 1 to 5
request_wait = wait to be invited
request_invite = invite a player who waits
request_challenge = ask anybody for a game
request_create_link = make a secret that a friend can open
request_accept = say yes
request_decline = say no
request_rematch = vote to play again
request_go = start the dice table
request_move = play one of legal_moves
request_roll = throw the die in a race
request_hint = ask the computer, when you play it, for the best move
request_resign = give up the game
request_board = get the position again
request_players = list the players
request_partners = list who waits for a game
request_games = list the games under way
request_watch = follow a player's game
request_resume_watching = watch their game again, or get its result
request_who = look up these players and their games
request_follow_lobby = get the lobby whenever it changes
request_unfollow_lobby = stop that
request_say = talk to your game, or to the lobby
request_ignore = hear no more from a player, or list the ignored
request_unignore = hear that player again
request_stay_logged_in = get a token that logs you in without the password
request_end_login_token = make such a token useless
request_register = keep your name, games and ratings
request_ladder = list the best players
request_follow_tournament = get a tournament's scoreboard, now and whenever it changes
request_unfollow_tournament = stop following a tournament
request_boards = show some games of a tournament that are under way
request_qr_code = show a text as a QR code
request_history = list an account's games
request_ratings = list an account's rating over time
request_replay = get a stored game
request_rules = explain a game
request_help = list the requests that are allowed now
request_ping = get a pong
request_bye = leave

json_too_long = That message is too long: { $most } bytes at most.
json_not_utf8 = That message is not UTF-8.
json_invalid = That is not valid JSON: look at column { $column }.
json_not_an_object = A message is a JSON object with a type.
json_unknown_type = There is no such type. The type 'help' lists them.
json_near_miss = The field '{ $typed }' is not known, and was ignored. Did you mean '{ $meant }'?
json_unknown_type_nearest = There is no such type. The nearest is '{ $nearest }'.
json_missing_field = The field '{ $field }' is missing.
json_not_a_string = The field '{ $field }' must be a string.
json_not_a_flag = The field '{ $field }' must be true or false.
json_not_a_number = The field '{ $field }' must be a whole number.
json_not_a_clock = The field '{ $field }' must be an object with base_millis and increment_millis, whole numbers from 0.
json_not_moves = The field '{ $field }' must be an array of moves.
json_not_a_choice = The field '{ $field }' must be { $choices } or { $last }.


## The body of an HTTP error

http_bad_method = Parlor: only GET and HEAD are understood.
http_not_found = Parlor: there is no such page.
http_other_origin = Parlor: the Origin is not this Host; a proxy must pass the Host header on.
http_unknown_host = This server does not know the name under which you have called it. Use its IP address, or have its operator start it with --host-name.
http_timed_out = Parlor: the request did not arrive in time.
http_banned = Parlor: this address is banned.
http_address_full = Parlor: the server is full for this address.
http_server_full = Parlor: the server is full.
http_shutdown = Parlor: the server is shutting down.
http_not_http = Parlor: this port speaks HTTP/1, and that is not an HTTP/1 request.
http_bad_header = Parlor: a header of the request is malformed.
http_no_host = Parlor: an HTTP/1.1 request needs a Host header.
http_too_large = Parlor: the request's headers are too large or too many.
http_not_an_upgrade = Parlor: a WebSocket needs an HTTP/1.1 GET with Upgrade and Connection headers.
http_bad_websocket_key = Parlor: Sec-WebSocket-Key must be 16 bytes in base64.
http_websocket_version = Parlor: Sec-WebSocket-Version must be 13.


## Why a WebSocket is closed. The frame holds 123 bytes.

websocket_unmasked = a client must mask its frames
websocket_reserved = a frame uses a reserved bit or opcode
websocket_binary = only text messages are understood
websocket_not_utf8 = the text is not UTF-8
websocket_too_long = the message is too long
websocket_bad_fragment = a fragment is out of order
websocket_bad_control_frame = a control frame is fragmented or too long
websocket_bad_close_code = the close code is not valid


## The dice port, once its client has asked for a language

race_greeting =
    Welcome to the dice race. The first to reach square { $goal } wins.
    Jump squares: { $jumps }
    Back squares: { $backs }
    Islands: { $islands }
    On the track: { $racers }
race_racer = { $name } (square { $square })
race_plain = { $player ->
    [you] You are now on square { $square }.
   *[other] Player { $player } is now on square { $square }.
}
race_jump = { $player ->
    [you] Jump!! You jumped { $die } further and are now on square { $square }.
   *[other] Jump!! { $player } jumped { $die } further and is now on square { $square }.
}
race_back = { $player ->
    [you] Back!! You fell { $die } back and are now on square { $square }.
   *[other] Back!! { $player } fell { $die } back and is now on square { $square }.
}
race_island =
    { race_plain }
    That is an island: the next roll is a rest.
race_rested = { $player ->
    [you] You rested, and can move on the next roll.
   *[other] Player { $player } rested, and can move on the next roll.
}
race_you_caught = You caught { $name }, who goes back to the start.
race_caught_by = You were caught by { $name }, and go back to the start.
race_bad_die = A die shows 1 to 6, not { $byte }. You did not move.
race_name_not_a_frame = That name is too long, or is no writeUTF frame. This port is not for telnet: use 'parlor dice'.
race_name_not_utf8 = That name is not valid UTF-8.


## The client `parlor dice`

client_ask_name = What is your name?
client_keys = Type y to roll the die, or n to leave.
client_rolled = You roll a { $die }.
client_won = You win!
client_lost = You have lost: another racer reached the goal first.
client_left = You have left the race.
# These four follow "parlor: " on standard error.
client_refused = the server did not let you join
client_server_gone = the server closed the connection
client_server_silent = the server does not answer
client_not_a_race = this is not a dice race's port


## The page. Ids that start with `page-` are for the browser alone.


page-too-old = This browser is too old for Parlor, or has JavaScript turned off. The page needs Safari 14, Chrome 86, Firefox 79 or newer.
page-loading = One moment…
page-not-loaded = That did not load
page-try-again = Try again
page-offline = No connection. Trying to get it back…
page-not-sent = The server cannot be reached. Try again in a moment.
page-close = Close
page-cancel = Cancel
page-yes = Yes
page-no = No
page-back = Back
page-next = Next
page-previous = Previous
page-and = { $others } and { $last }
page-sound = Sound
page-help = Help
page-language = Language
page-play = Play
page-game = { $game ->
    [connect-four] { connect_four_title }
    [tic-tac-toe] { tic_tac_toe_title }
   *[dice] { dice_title }
}

# Entering.
page-entry-title = Come and play!
page-entry-detail = Three games, with friends or against the computer. All you need is a name.
page-your-name = Your name
page-password = Password
page-start = Start
page-log-in = Log in
page-stay-logged-in = Stay logged in (only on your own device)
page-welcome-back = Welcome back, { $name }!
page-lapsed = You were away for a while. Please log in again.
page-lapsed-in-game = You were away for too long. Log in to see what became of your game.
page-lapsed-password = The connection was lost while your account was being changed. If you chose a new password, try that one first.
page-login-ended = The login of { $name } on this device has ended.
page-has-account = This name has an account. Give its password, or choose another name.
page-no-account = This name has no account. You are a guest.
page-remembers = This device remembers { $name }.
page-in-other-tab = { $name } is here in another tab.
page-that-is-me = That is me
page-forget = Forget
page-other-tab-title = You play in another tab
page-other-tab-text = This tab can show records, tournaments and an organizer's tools. Games and chat are in one tab at a time.
page-other-tab-account = Change your account in the tab in which you play. Bye logs you out of every tab, and loses a game under way.
page-play-here = Play here
page-ended-while-away = Your game ended while you were away.

# The lobby.
page-hello = Hello, { $name }!
page-players-here = { $count ->
    [one] You are the first one here. What would you like to play?
   *[other] { $count } players are here. What would you like to play?
}
page-choose-game = Game
page-quick-play = Quick play
page-invite-friend = Invite a friend
page-computer-level = The computer's level
page-level-name = { $level ->
    [1] Easy
    [2] Fair
    [3] Clever
    [4] Hard
   *[5] Perfect
}
page-play-computer = Play the computer
page-searching = Looking for a player…
page-search-ended = You are no longer looking for a game.
page-starts-by-itself = The game starts as soon as somebody wants the same.
page-race-needs-two = You can start once somebody joins you.
page-send-link = Send this link to a friend
page-starts-when-opened = The game starts when your friend opens it.
page-keep-link = Keep it, and go back
page-own-links = Links
page-withdraw-link = Withdraw
page-no-links = You have no open link.
page-link-opened = { $count ->
    [one] { $name } has opened your link, and wants to play.
   *[other] { $name } have opened your link, and want to play.
}
page-link-in-game = You are still in a game. Finish it, and then open the link again.
page-link-dead = That link does not work any more. A link is for one game, and lasts half an hour.
page-waiting-for = Waiting for { $name }…
page-host-is = { $reason ->
    [away] Your friend is away for a moment. The game starts when they are back.
   *[busy] Your friend is busy. The game starts when they are free.
}
page-waits-too = { $name } waits for it too: { $terms }
page-play-name = Play { $name }
page-link = Link for a friend
page-copy-link = Copy link
page-link-copied = The link is copied. Now send it to your friend!
page-copy-yourself = The link is selected. Copy it, and send it to your friend.
page-at-table = { $count } at the table
page-start-race = Start the race
page-you-invited = You have invited { $name }
page-awaiting-answer = Waiting for the answer…
page-invites-you = { $name } invites you
page-invites-you-later = { $name } invites you. You can answer after this game.
page-invitation-closed = { $reason ->
    [declined] { $name } said no.
    [expired] { $name } did not answer.
    [withdrawn] Your invitation to { $name } is off.
    [busy] { $name } has begun another game.
   *[left] { $name } has left.
}
page-invitation-gone = The invitation from { $name } is over.

# The terms of a game.
page-terms = Clock and options
page-time = Time
page-timing = { $timing ->
    [clock] A clock each
    [move] Time a move
   *[none] No clock
}
page-usual-clocks = Usual clocks
page-move-limit = Against a person, whoever takes more than { $length } for one move still loses.
page-time-field = { $term ->
    [base] Minutes each
    [increment] Extra seconds
   *[move] Seconds for each move
}
page-bad-time = { $term ->
    [base] How many minutes does each player get? Type a number such as 3, or 1:30.
    [increment] How many extra seconds does a move bring? Type a number such as 2, or 0.
   *[move] How many seconds may a move take? Type 1 or more.
}
page-time-too-long = That is too long. The most is { $length }.
page-who-begins = Who begins?
page-beginner = { $first ->
    [me] I do
    [you] The other
    [random] Toss a coin
   *[any] Either
}
page-just-for-fun = Just for fun: it does not count for ratings
page-opening = { $game ->
    [tic-tac-toe] Start after these squares, such as 51
   *[connect-four] Start after these columns, such as 4453
}
page-opening-digits = For the moves to start after, type only the digits 1 to { $most }.
page-opening-full = { $game ->
    [tic-tac-toe] Square { $digit } can be taken only once.
   *[connect-four] Column { $digit } has room for only six discs.
}
page-opening-ends = After these moves the game is over already. Leave some out.
page-done = Done
page-clock-of = { $seconds ->
    [0] { $minutes } min each
   *[other] { $minutes } min + { $seconds } s
}
page-limit-of = { $seconds } s a move
page-rated = { $rated ->
    [yes] rated
   *[no] just for fun
}
page-first = { $first ->
    [me] you begin
    [you] you go second
   *[random] a coin decides who begins
}
page-opening-of = from { $moves }

# Who is here.
page-who-is-here = Who is here
page-players = Players ({ $count })
page-games = Games ({ $count })
page-search = Find somebody
page-nobody-found = Nobody here has that name.
page-list-empty = { $list ->
    [games] Nobody is playing yet. Be the first!
   *[players] Nobody else is here yet. Invite a friend!
}
page-show-all = Show all
page-status = { $status ->
    [waiting] Wants { $game }
    [playing] Plays { $game }
   *[online] Is here
}
page-has-left = Has left
page-running = { $watchers ->
    [0] { $game }
    [one] { $game } · 1 watcher
   *[other] { $game } · { $watchers } watchers
}
page-invite = Invite
page-invite-name = Invite { $name }
page-watch = Watch
page-watch-name = Watch { $name }
page-not-playing = { $name } is not playing
page-score = { $wins } won, { $losses } lost, { $draws } drawn
page-write-to = Write a private message
page-ignore = Ignore
page-stop-ignoring = Stop ignoring
page-past-games = Past games

# Talk.
page-chat = Chat
page-thread = { $where ->
    [lobby] Everybody
    [earlier] Earlier game
   *[game] This game
}
page-message = Message
page-send = Send
page-to-all = { $where ->
    [lobby] Write to everybody
    [watchers] Write to the watchers
   *[game] Write to this game
}
page-only-to = Only { $name } will see this
page-watchers-only = Only other watchers hear you, not the players.
page-not-heard = { $where ->
    [lobby] The lobby cannot hear you during a game.
   *[game] The talk at this game is over.
}
page-namesake = This may be somebody else called { $name }.
page-nothing-said = Nothing here yet. Say hello!
page-says = { $name } says: { $text }
page-talk-logged = Talk is logged here, private talk too.
page-report = Report
page-report-text = This shows the organizers the last lines that you got from this player.

# A game.
page-your-turn = Your turn
page-resting = You must rest. Press Roll to pass.
page-to-move = { $name } to move
page-race-is-on = The race is on
page-game-over = Game over
page-offer = { $what ->
    [draw] Offer a draw
   *[takeback] Take back
}
page-offer-sent = { $what ->
    [draw] You have offered a draw.
   *[takeback] You have asked to take back.
}
page-offer-received = { $what ->
    [draw] { $name } offers a draw.
   *[takeback] { $name } asks to take a move back.
}
page-offer-declined = { $what ->
    [draw] No draw: the game goes on.
   *[takeback] The move stays: the game goes on.
}
page-taken-back = The move is taken back.
page-abort = Call it off, with no winner
page-you = you
page-left = left
page-away = away
page-on-square = on { $square }
page-place = { $place ->
    [1] 🥇 1st
    [2] 🥈 2nd
    [3] 🥉 3rd
   *[other] { $place }th
}
page-column = column { $move }
page-cell = { $move ->
    [0] top left
    [1] top middle
    [2] top right
    [3] middle left
    [4] the centre
    [5] middle right
    [6] bottom left
    [7] bottom middle
   *[8] bottom right
}
page-place-holds = { $count ->
    [0] { $place }: empty
   *[other] { $place }: { $names }
}
page-played = { $you ->
    [yes] You played { $place }.
   *[no] { $name } played { $place }.
}
page-roll = Roll
page-track = Track
page-square = { $kind ->
    [jump] { $number }: rocket
    [back] { $number }: banana skin
    [island] { $number }: island
    [goal] Goal
   *[plain] { $number }
}
page-die = { $face ->
    [0] The die
   *[other] The die shows { $face }
}
page-you-rolled = { $effect ->
    [rested] You sat out a turn on the island.
    [finished] You rolled { $die } and reached the goal!
    [jump] You rolled { $die } and jumped on to { $square }!
    [back] You rolled { $die } and slipped back to { $square }.
    [island] You rolled { $die } and must rest on the island.
   *[plain] You rolled { $die } and moved to { $square }.
}
page-rolled = { $effect ->
    [rested] { $name } sat out a turn on the island.
    [finished] { $name } rolled { $die } and reached the goal!
    [jump] { $name } rolled { $die } and jumped on to { $square }!
    [back] { $name } rolled { $die } and slipped back to { $square }.
    [island] { $name } rolled { $die } and must rest on the island.
   *[plain] { $name } rolled { $die } and moved to { $square }.
}
page-caught = { $count ->
    [one] { $names } goes back to the start!
   *[other] { $names } go back to the start!
}
page-you-are-caught = You go back to the start!
page-hint = Hint
page-thinking = Looking for the best move…
page-hint-is = { $proven ->
    [reason] Try { $place }. { $reason }
    [win] Try { $place }. With it you can win!
    [draw] Try { $place }. With it you can still get a draw.
    [loss] Try { $place }. It looks hard, but the computer may slip up.
   *[guess] Try { $place }. That is a good guess.
}
page-time-warning = Hurry! Your time is running out.
page-player-away = { $count ->
    [one] { $names } has lost the connection, and has up to { $seconds } s to come back.
   *[other] { $names } have lost the connection, and have up to { $seconds } s to come back.
}
page-player-back = { $name } is back.
page-adjourned = Adjourned
page-adjourned-for = The game goes on when everybody is back. Still missing: { $names }
page-continued = Your game goes on.
page-resign = Resign
page-resign-title = Give up this game?
page-resign-text = It will count as lost.
page-resign-yes = Give up
page-keep-playing = Keep playing

# Its end.
page-result = { $result ->
    [win] You win! 🎉
    [loss] You have lost
    [draw] It is a draw
   *[void] No result
}
page-your-place = { $place ->
    [2] You came 2nd! 🥈
    [3] You came 3rd! 🥉
   *[other] You came { $place }th
}
page-winner = { $name } won
page-agreed = Both agreed to it.
page-abandoned = The game could not go on.
page-you-forfeited = { $reason ->
    [resigned] You gave up.
    [aborted] You called the game off.
    [disconnected] You lost the connection.
    [timed_out] You ran out of time.
   *[left] You left the game.
}
page-forfeited = { $reason ->
    [resigned] { $name } gave up.
    [aborted] { $name } called the game off.
    [disconnected] { $name } lost the connection.
    [timed_out] { $name } ran out of time.
   *[left] { $name } left the game.
}
page-new-rating = Your rating: { $before } → { $after }.
page-to-lobby = Lobby
page-play-again = Play again
page-rematch-requested = { $name } wants to play again!
page-rematch-closed = { $reason ->
    [cut] You lost the connection, which ended the rematch.
    [expired] The offer to play again has run out.
    [left] { $name } has left.
   *[declined] { $name } is not playing again.
}
page-not-saved = { $what ->
    [game] The game could not be saved.
   *[account] The change to your account could not be saved.
}
page-not-saved-yet = { $what ->
    [game] The game is not saved yet. The server keeps trying.
   *[account] The change to your account is not saved yet. The server keeps trying.
}

# Puzzles, the course and homework.
page-learn = Learn
page-learn-detail = Start with step 1, or pick a puzzle.
page-the-course = Course
page-course-step = Step { $step }: look at the marked places.
page-try-it = Try it
page-continue = Continue
page-puzzles = Puzzles
page-daily = Today's puzzle
page-puzzle-for-me = A puzzle for me
page-my-mistakes = My mistakes
page-beaten = beaten
page-your-piece = This is you
page-puzzle-side = { $you ->
    [yes] you
   *[no] opponent
}
page-puzzle-goal = { $goal ->
    [win] { $moves ->
        [1] Win now!
       *[other] Win in { $moves } moves
    }
   *[defend] Defend!
}
page-puzzle-rating = Rating { $rating } ({ $change })
page-next-puzzle = Next puzzle
page-skip = Skip
page-show-solution = Solution
page-homework = Homework
page-homework-detail = Puzzles of one theme. Pupils see them when they log in.
page-no-homework = This group has no homework yet.
page-new-homework = New homework
page-homework-theme = Theme
page-homework-due = Due on
page-homework-name = Name (optional)
page-set-homework = Set homework
page-homework-set = The homework is set for { $group }.
page-homework-task = { $theme }, { $count ->
    [one] 1 puzzle
   *[other] { $count } puzzles
}
page-homework-finished = Pupils who have finished: { $finished } of { $pupils }
page-homework-done = Solved
page-first-try = At the first try
page-hardest = The hardest puzzles
page-missed-by = { $missed } of { $tried } got it wrong at first
page-delete-homework = Delete homework
page-delete-homework-question = Delete this homework, with its results?

# Accounts.
page-account-of = Your account: { $name }
page-account-guest = You are a guest. Register to keep your name and your games, and to get on the ladder.
page-account-kept = Your name, games and ratings are kept here.
page-account-later = { $is_seated ->
    [yes] You can make or change an account after this game.
   *[no] You can make or change an account once the invitation is answered.
}
page-present-password = Your password now
page-new-password = New password
page-repeat-password = New password again
page-passwords-differ = The two passwords are not the same.
page-made-password = Write this password down before you go on. It is not shown again.
page-setup-title = Set up Parlor
page-setup-detail = First your own account, then your class list, its login cards and a tournament.
page-setup-name = The name that your pupils see
page-setup-submit = Make my account
page-register = Register
page-registered = You have an account! From now on your games are kept.
page-change-password = Change password
page-password-changed = Your password is changed.
page-delete-account = Delete account
page-delete-title = Delete your account?
page-delete-text = Your ratings will be gone, and anybody can take your name.
page-unregistered = Your account is deleted. You are a guest now.
page-outcome-unknown = The connection was lost. You will see whether it worked once it is back.
page-nothing-changed = The connection was lost, and nothing was changed. Please try again.
page-bye = Bye
page-leave-title = Leave now?
page-leave-text = You will lose the game that you are playing.

# An organizer's tools.
page-organize = Organize
page-role = { $organizer ->
    [yes] You are an organizer now.
   *[no] You are not an organizer any more.
}
page-organize-detail = Only organizers see this. What you do here is logged.
page-all-tools = All tools
page-download = Download for a spreadsheet
page-downloaded = The file { $file } is in your downloads.
page-order-cut-off = The connection was lost. Check whether it worked before you try again.
page-group = Group
page-all-groups = Everybody
page-own-groups = All of mine
page-no-own-group = You have no group yet. Make one from a class list, or ask a colleague to share theirs.
page-share-text = Only those who are ticked change this group and see its progress.
page-common-group = This group belongs to all organizers. The operator can give it to some of them.
page-add-colleague = Add a colleague
page-add-colleague-text = Your colleague gets an account as an organizer, and a login card.
page-group-named = Group { $group }
page-list-cut = The list is longer than this page shows.
page-class = The class
page-class-detail = Who has been here, and how they are getting on.
page-period = Period
page-period-days = { $days ->
    [0] All time
   *[other] Last { $days } days
}
page-most-often-wrong = What the class gets wrong most
page-theme-mistakes = { $theme }: { $count ->
    [one] 1 mistake
   *[other] { $count } mistakes
}
page-no-mistakes-yet = No mistakes in games or puzzles in this period.
page-set-as-homework = Set as homework
page-class-column = { $id ->
    [seen] Last here
    [games] Games
    [rating] Rating
    [change] Change
    [level] Best level
    [wins] Missed wins
    [blocks] Missed blocks
    [puzzles] Puzzles solved
    [skill] Puzzle rating
   *[theme] Weakest at
}
page-never-here = Never
page-class-legend = A name leads to that pupil's games. The rating is for { $game }. The best level is the computer's strongest that they have ever beaten without help.
page-notice-label = A notice that this group reads on entering
page-save-notice = Save the notice
page-remove-notice = Remove it
page-ask = Ask the class
page-ask-detail = Pupils who are not in a game vote for the next move.
page-ask-group = Ask { $group }
page-ask-puzzle = Ask about puzzle { $number }
page-tap-both-sides = Tap the moves of both sides to set up the position.
page-ask-from-elsewhere = A puzzle and the replay of a pupil's game have the button "Ask the class" too.
page-class-question = Question for your class
page-side = { $side ->
    [red] Red
    [yellow] Yellow
    [cross] X
   *[nought] O
}
page-what-to-play = What should { $name } play?
page-moves-of-side = The moves of { $name }
page-tap-to-vote = Tap your move. Nobody sees who voted for what.
page-votes-so-far = Voted: { $count }. Here and not in a game: { $here }.
page-have-voted = { $count ->
    [one] has voted
   *[other] have voted
}
page-reveal = Reveal
page-tap-to-play-on = Tap a move to play on from here.
page-move-back = One move back
page-new-question = New question
page-end-question = End the question
page-no-question-yet = It appears here as soon as it is asked.
page-class-list = Class list
page-class-list-detail = Makes an account and a login card for each name. Existing accounts stay as they are.
page-paste-names = Names, one a line, or cells from a spreadsheet
page-choose-file = Or choose a file
page-remove-file = Remove the file
page-file-unreadable = The file { $file } cannot be read.
page-encoding = The file's encoding
page-encoding-name = { $label ->
    [western] Western Europe (windows-1252)
    [korean] Korea (euc-kr)
   *[usual] The usual (UTF-8)
}
page-group-for-list = Group (empty: as in the list)
page-group-example = such as 7b
page-show-list = Show the list
page-change-list = Change the list
page-sheet = Sheet
page-name-column = { $part ->
    [1] Name from
   *[other] Followed by
}
page-group-column = Group from
page-no-column = Nothing
page-verdict = { $verdict ->
    [exists] Has an account already
    [unsure] Is this a pupil? Then tick it.
    [bad] Correct this row, or untick it.
   *[other] Left out
}
page-make-accounts = Make the accounts
page-cards = Login cards
page-cards-detail = Print them now. The passwords are gone once you close or reload this page.
page-no-cards = Cards appear here after a class list or a new password. An old password cannot be shown again.
page-scan-card = Scan to log in
page-print = Print
page-clear-cards = Clear the cards
page-clear-cards-text = The accounts stay, but these passwords cannot be shown again.
page-card-address = The address on the cards
page-address-is-local = This address works on this computer only. Type the one that pupils use.
page-name = Name
page-accounts = Accounts
page-accounts-count = { $here } of { $count } are here
page-no-accounts = No accounts yet. Start with a class list.
page-absent = Not here
page-kind = { $kind ->
    [organizer] Organizer
    [account] Account
   *[guest] Guest
}
page-restricted = { $kind ->
    [mute] Muted
   *[ban] Banned
}
page-duration-left = { $duration } left
page-duration = { $unit ->
    [day] { $count ->
        [one] 1 day
       *[other] { $count } days
    }
    [hour] { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
    [minute] { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
   *[second] { $count ->
        [one] 1 second
       *[other] { $count } seconds
    }
}
page-present-detail = Here: { $count }. Playing: { $playing }.
page-announcement = A notice for everybody
page-manage = Manage
page-manage-name = Manage { $name }
page-action = { $step ->
    [mute] Mute
    [unmute] Unmute
    [kick] Kick
    [ban] Ban
    [unban] Unban
    [password] New password
    [rename] Rename
    [move] Change group
    [passwords] New passwords for all
    [disband] Delete the group
    [forget] Forget the name
    [promote] Make an organizer
    [share] Share the group
   *[delete] Delete account
}
page-action-text = { $step ->
    [mute] { $name } can still play, but not talk.
    [kick] { $name } is disconnected and loses any game under way, but can come back.
    [ban] { $name } is disconnected, and cannot come back under this name. While guests are allowed, any other name gets in.
    [password] { $name } is logged out, and the old password stops working.
    [rename] { $name } is logged out, and keeps the password, the games and the ratings.
    [move] Leave it empty for no group.
    [passwords] Everybody in group { $name } is logged out, and gets a new login card. The old passwords stop working.
    [disband] All accounts of group { $name } are deleted with their ratings, except organizers'. That cannot be undone.
    [forget] The name { $name } is taken out of stored games and talk. That cannot be undone.
    [promote] { $name } can then make accounts and groups, change the settings, and read the talk log. Only the operator can undo that.
   *[delete] The account of { $name } is deleted with its ratings. That cannot be undone.
}
page-how-long = For how long?
page-until-lifted = Until lifted
page-new-name = New name
page-forget-too = Take the name out of stored games and talk too
page-reports = Reports
page-reports-detail = What players have reported, and who is muted or banned.
page-no-reports = Nobody has been reported.
page-close-report = Dealt with
page-reported-by = Reported by { $name }, { $when }
page-nothing-quoted = No lines came with this report.
page-muted-and-banned = Muted and banned
page-nobody = Nobody.
page-talk-log = Talk log
page-talk-log-off = The talk log is off. You can turn it on in the settings.
page-talk-log-empty = Nothing was said.
page-erase-talk = Erase logged talk?
page-erase = Erase
page-erase-all-talk = Turning the log off erases all of it at once. That cannot be undone.
page-erase-old-talk = What is older than { $length } is erased at once. That cannot be undone.
page-since = From this day on
page-show = Show
page-results = Results
page-results-detail = A CSV file, for Excel or LibreOffice.
page-export = { $rows ->
    [standings] A row for each player
   *[games] A row for each game
}
page-all-games = All games
page-separator = Separator
page-separator-name = { $is_comma ->
    [yes] Comma
   *[no] Semicolon (German)
}
page-settings = Settings
page-settings-detail = They hold at once, for everybody on this server.
page-setting = { $id ->
    [guests] Guests
    [registration] Registration
    [chat] Chat
    [language] Language
   *[log] Talk log
}
page-setting-text = { $id ->
    [guests] Off: only accounts get in, and nobody else sees a name or a game. Guests who are here must leave.
    [registration] Off: only organizers make and delete accounts.
    [chat] Organizers can always write.
    [language] For players who have not chosen one.
   *[log] How long organizers can read all talk, private talk too. Players are told. Off erases it.
}
page-setting-value = { $value ->
    [on] On
    [all] Everywhere
    [games] In one's game
    [phrases] Fixed phrases
   *[off] Off
}

# Records.
page-not-found = Not found
page-check-address = There is nothing at this address. Is the link complete?
page-ladder = Ladder
page-ladder-detail = Win against other registered players to climb it.
page-no-standings = Nothing here yet. A game is rated when both players have an account.
page-player = Player
page-game-heading = Game
page-rating = Rating
page-won = Won
page-lost = Lost
page-drawn = Drawn
page-my-games = My games
page-games-of = Games of { $name }
page-history-detail = Choose a game to see it again, move by move.
page-provisional = A rating with ? is still a guess. It settles after more games.
page-rating-over-time = Rating in { $game }
page-rating-went = { $count ->
    [one] The rating went from { $first } to { $last } in one game.
   *[other] The rating went from { $first } to { $last } in { $count } games.
}
page-page-of = { $page } of { $pages }
page-against = Against { $names }
page-computer-at = the computer at level { $level }
page-latest-games = Latest games
page-no-games = No games yet.
page-replay = Replay
page-replay-number = Replay game { $number }, { $game }
page-took = That took { $seconds } s.
page-move = Move
page-move-of = Move { $step } of { $steps }

# Review.
page-review = Review
page-review-is-private = This is the review of a game that is not stored, so only { $name } can see it.
page-judging = Working out every move… You can start looking already.
page-mistakes = { $count ->
    [0] No mistakes: every move was as good as can be!
    [one] One move is worth a closer look. The strip shows who stood to win.
   *[other] { $count } moves are worth a closer look. The strip shows who stood to win.
}
page-next-mistake = Next mistake
page-try-from-here = Try again from here
page-mistake-of = Move { $step }: { $name } slipped
page-could-have = Hard to see: { $before ->
    [draw] with perfect play, { $better } would have held a draw. After { $place }, the game can be lost.
   *[win] { $after ->
        [draw] with perfect play, { $better } would have won. After { $place }, it is only a draw.
       *[loss] with perfect play, { $better } would have won. After { $place }, the game can be lost.
    }
}
page-move-keeps = { $after ->
    [won] { $name } played { $place }, and won.
    [win] { $name } played { $place }, and is on the way to win.
    [draw] { $name } played { $place }. The game is even.
    [loss] { $name } played { $place }. Here { $other } can win, whatever is played.
   *[unproven] { $name } played { $place }. Still working it out…
}
page-verdict-legend = { $instead ->
    [yes] The choice that { $name } had
   *[no] Next move for { $name }
}: ✓ wins, = draws, ✗ loses
page-lost-anyway = A perfect player could have beaten { $name } anyway.
page-verdict-of-move = { $verdict ->
    [win] This move wins.
    [draw] This move draws.
   *[loss] This move loses.
}
page-show-line = Show me
page-line-legend = This is how { $name } can win.
page-review-is-gone = This game was not stored, and you have played another since.

# Tournaments.
page-tournaments = Tournaments
page-tournament = Tournament
page-tournament-sign = { $state ->
    [open] { $name } is open: join in!
    [paused] { $name } is paused.
   *[running] { $name } is under way.
}
page-tournament-round = { $name }, round { $round }
page-tournament-waits = Your tournament game against { $name } is waiting. Please finish this one!
page-last-game = { $result ->
    [win] You won your last game. This is round { $round }.
    [loss] You lost your last game. This is round { $round }.
    [draw] Your last game was a draw. This is round { $round }.
   *[void] This is round { $round }.
}
page-tournament-news = { $status ->
    [adjourned] { $name } is adjourned.
    [entered] You are in { $name }.
    [paired] In round { $round } you play { $opponent }.
    [bye] You have a bye in round { $round }.
    [done] You have played all your games.
    [paused] { $name } is paused.
    [finished] { $name } is over. Your rank: { $rank }.
   *[withdrawn] You are out of { $name }.
}
page-standings = Standings
page-tournaments-detail = Join one, and your games start by themselves.
page-no-such-tournament = No tournament has that name. It may have been deleted.
page-format = { $format ->
    [league] { format_league }
    [round-robin] { format_round_robin }
    [knockout] { format_knockout }
    [arena] { format_arena }
   *[swiss] { format_swiss }
}
page-games-each = { $games } games a pairing
page-set-openings = set openings
page-entrant-count = { $count } entered
page-you-are-in = { $state ->
    [finished] you took part
   *[open] you are in
}
page-finish = { $finish ->
    [stopped] Stopped by the organizer
    [no_pairing] Ended early: no pairing was left
    [too_few_entrants] Ended early: too few were left
    [too_many_games] Ended early: too many games
   *[complete] Finished
}
page-paused = Paused
page-starts-in = { $round ->
    [0] Starts in { $time }
   *[other] Round { $round } in { $time }
}
page-open-to-join = Open to join
page-time-left = { $time } left
page-round-of = Round { $round } of { $rounds }
page-round = Round { $round }
page-last-games = The last games
page-reason = { $reason ->
    [agreed] { reason_agreed }
    [resigned] { reason_resigned }
    [left] { reason_left }
    [disconnected] { reason_disconnected }
    [timed_out] { reason_timed_out }
    [illegal_moves] { reason_illegal_moves }
    [corrected] { reason_corrected }
    [bye] { reason_bye }
    [no_show] { reason_no_show }
    [withdrawn] { reason_withdrawn }
   *[played] { reason_played }
}
page-pairing-state = { $state ->
    [unplayed] not played
    [playing] under way
   *[due] to be played
}
page-entrants = Entered ({ $count })
page-pairings = Pairings
page-bracket = Bracket
page-cross-table = Cross table
page-projector = Projector
page-not-paired = Once it starts, you see here who plays whom.
page-for-group = For the accounts of the group { $group }.
page-how-to-join = { $format ->
    [league] Everybody plays everybody, whenever both are here.
    [round-robin] Everybody plays everybody.
    [knockout] Whoever loses is out.
    [arena] Play as many games as time allows.
   *[swiss] Each round you meet somebody with a score like yours.
}
page-own-withdrawal = { $reason ->
    [absent] You were not here, and were taken out.
    [no_shows] You missed two rounds, and are withdrawn.
    [removed] The organizer has taken you out.
   *[asked] You have withdrawn.
}
page-opponent-absent = { $opponent } is not here, and has { $time } to come.
page-own-entry = { $status ->
    [new] It has started. Good luck!
    [adjourned] Your score is { $points }. It goes on in another lesson.
    [entered] You are in! Your games will start by themselves.
    [paired] Your next opponent: { $opponent }.
    [playing] You are playing { $opponent }.
    [bye] You have a bye in this round. Your score is { $points }.
    [done] You have no more games. Your score is { $points }.
    [finished] Your rank is { $rank }, and your score { $points }.
   *[waiting] Your score is { $points }. Your next game will follow.
}
page-join = Join
page-withdraw = Withdraw
page-withdraw-title = Leave this tournament?
page-withdraw-text = You keep your points, and lose the games that you are already paired for.
page-nobody-entered = Nobody yet.
page-tie-breaks = { $count ->
    [0] Whoever got further ranks higher.
    [1] S-B decides a tie: the points of those you have beaten, and half of those you drew with.
   *[other] A tie goes to Buchholz, the sum of the opponents' points, and then to S-B, which counts only those beaten, and half for a draw.
}
page-rating-margin = The rating comes from these games alone, and ± is how far it may be off.
page-league-running = Whoever is here plays
page-teams = Teams
page-all-places = Show all ({ $count })
page-tie-break-details = Details
page-own-code = If you change your device, this code gets your place back: { $code }
page-have-code = I have a code for my place
page-place-code = Code
page-claim-place = Take my place
page-podium = Podium
page-and-more = and { $count } more
page-points = { $count ->
    [one] { $points } point
   *[other] { $points } points
}
page-table-too-large = This tournament is too large for a cross table. The pairings have every result.
page-cross-legend = { $format ->
    [round-robin] Each row shows the points won against the player whose number heads the column.
   *[swiss] Each column is a round. The small number is the opponent's row.
}
page-knockout-round = { $left ->
    [0] Final
    [1] Semi-finals
    [2] Quarter-finals
   *[other] Round { $round }
}
page-full-screen = Full screen
page-scan-to-join = To join, scan the code or open
page-local-address = This address works on this computer only. Open the page by the server's address in the network.

# Running a tournament.
page-new-tournament = New tournament
page-new-tournament-detail = You can leave everything as it is. Entrants come next.
page-format-label = Format
page-format-text = { $format ->
    [league] Everybody plays everybody, over as many lessons as it takes. Whoever is absent plays later.
    [round-robin] Everybody plays everybody. The fairest way, for up to about eight in a lesson, or for bots.
    [knockout] Whoever loses is out, and watches. Quick, and it ends with a final.
    [arena] For a set time, whoever finishes gets the next opponent. Latecomers can join.
   *[swiss] Best for a class: everybody plays every round, against somebody with a like score. Latecomers can join.
}
page-tournament-name = Name
page-cup = Cup { $number }
page-rounds = Rounds
page-rounds-to-fit = Automatic
page-length = Length
page-enter-group = Enter everybody in { $group } now
page-more-options = More options
page-begins = Begins
page-begins-in = After { $time }
page-begins-by-hand = When I say
page-pause-between = Break between rounds
page-no-show = Wait for the absent
page-games-a-pairing = Games a pairing
page-openings = Set openings, from both sides
page-opening-moves = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
page-no-openings = None
page-against-group = { $count ->
    [0] Against
   *[other] And against ({ $count })
}
page-start-with = Begins when so many have entered
page-league-option = As a league: whoever is absent plays later
page-edit-tournament = Change the options
page-save-options = Save
page-is-busy = busy with something else
page-stop-waiting = Do not wait
page-no-show-counted = The game counts as missed.
page-create-tournament = Create the tournament
page-course = { $verb ->
    [adjourn] End the lesson
    [pause] Pause
    [resume] Resume
   *[start] Start
}
page-course-changed = { $verb ->
    [adjourn] The games are adjourned with their clocks. Press Resume in the next lesson.
    [create] The tournament is open. Press Start once everybody is in.
    [pause] Paused. Games under way are played to their end.
    [resume] The tournament goes on.
    [stop] The tournament is stopped.
    [delete] The tournament is deleted.
   *[start] The tournament has started.
}
page-change-entrants = Entrants
page-more = More
page-entrants-shown = Show
page-entrant-source = { $from ->
    [entered] Those who are entered
    [computer] The computer's levels
   *[here] Those who are here
}
page-add-all = Enter all ({ $count })
page-remove-absent = Take out all who are not here ({ $count })
page-add-entrant = Enter
page-add-name = Enter { $name }
page-remove-entrant = Take out
page-remove-name = Take out { $name }
page-really-remove = Really take out?
page-type-entrant = Or type a name
page-is-entered = entered
page-is-absent = not here
page-entrants-added = { $count ->
    [1] { $name } is entered.
   *[other] { $count } are entered.
}
page-entrants-removed = { $count ->
    [1] { $name } is taken out.
   *[other] { $count } are taken out.
}
page-correct = Correct the result
page-correct-text = { $state ->
    [playing] This ends the game under way, and counts for every game of the pairing.
   *[complete] It counts for every game of the pairing.
}
page-corrected = The result is corrected.
page-how-to-correct = To correct a result, press its pairing.
page-download-standings = Download the standings
page-download-games = Download the games
page-file-games = Games
page-end-tournament = { $verb ->
    [stop] Stop the tournament
   *[delete] Delete the tournament
}
page-end-tournament-text = { $verb ->
    [stop] { $name } ends now, with the standings as they are. Games under way are called off. It cannot be resumed.
   *[delete] The standings and pairings of { $name } will be gone for good.
}
page-end-tournament-yes = { $verb ->
    [stop] Stop it
   *[delete] Delete it
}

# Help.
page-rules = { $game ->
    [connect-four] Take turns to drop a disc. Four in a line win: across, up or slanting.
    [tic-tac-toe] Take turns to mark a square. Three in a line win.
   *[dice] Roll, and race to the flag! A rocket 🚀 moves you on by the same roll. A banana skin 🍌 takes your roll back. On an island 🏝️ you miss a turn. Land on somebody, and they go back to the start.
}
page-help-finding = Finding a game
page-help-finding-text = Quick play finds somebody who wants the same game. Invite a friend gives you a link to send. Or find a name in the list, and invite them. The clock button sets a clock, and who begins.
page-help-keys = With a keyboard
page-help-keys-text = Press the number of a column or a square, or choose with the arrow keys and press Enter. R rolls the die.
page-help-more = Good to know
page-help-more-text = If you lose the connection, your seat is kept for a minute. Tap a name to write to that player, or to ignore them. Tap your letter at the top to get an account, and to say Bye when somebody else will use this computer.
