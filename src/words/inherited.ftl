### The lines of the three Java servers that Parlor replaces. Their clients match these byte for
### byte, so the odd spelling must stay.


## Connect Four, port 9999

ask_name = Please enter your name:
inherited_name_taken = This user already exist
inherited_welcome =
    Welcome to 4 wins server
    Say 'show players' for showing all connected players
    Say 'help' for help
    Say 'start game: player' to start a game
    Say 'exit' to quit
    Say 'wait for game' to wait for game

player_row = Socket: { $number } Name: { $name } Status: { $status } Score(wins/looses): { $wins }/{ $losses }
status_online = Online
status_waiting = Waiting
status_playing = Playing

inherited_waiting = waiting for request
inherited_no_such_player = such user does not exist
inherited_yourself = you cannot play with you
inherited_not_waiting = Player istn't waiting for game
inherited_invitation_sent = game started waiting for player to accept
inherited_ask_to_play = You have been requested. Do you want to play:[y/n]
inherited_refused = Player refused

connect_four_prompt = Make your move:[number of column 1..7]
inherited_bad_move = You entered wrong number
inherited_column_full = This column is already full please enter other column.
move_accepted = Move accepted.
you_won = You win
you_lost = You have lost.


## The dice race, port 3005

race_joined = { $name } is just logged in
race_left = { $name } is just leaved.

korean_plain = { $player ->
    [you] 현재 { $square }칸 입니다.
   *[other] { $player }는 현재 { $square }칸 입니다.
}
korean_jump = { $player ->
    [you] Jump!! { $die }칸을 점프해 현재 { $square }칸 입니다.
   *[other] { $player }는 Jump!! { $die }칸을 점프해 현재 { $square }칸 입니다.
}
korean_back = { $player ->
    [you] Back!! { $die }칸을 후퇴해 현재 { $square }칸 입니다.
   *[other] { $player }는 Back!! { $die }칸을 후퇴해 현재 { $square }칸 입니다.
}
korean_island =
    { korean_plain }
    무인도에 걸려 한턴을 쉽니다.
korean_rested = { $player ->
    [you] 다음 턴에 이동할 수 있습니다.
   *[other] { $player }는 다음 턴에 이동할 수 있습니다.
}
korean_you_caught = 상대방의 말을 잡아 상대가 처음으로 돌아갑니다.
korean_caught_by = { $name }에게 말이 잡혀 처음으로 돌아갑니다.
