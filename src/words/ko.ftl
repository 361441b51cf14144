### Parlor in Korean, translated from en.ftl by a language model. Its comments apply here too.
###
### Sentences are in 해요체, and a person's name takes 님. After an argument, write a particle in
### both its forms, and the right one is chosen: 이(가), 은(는), 을(를), 과(와), (으)로, 이에요(예요).
### A syllable takes two columns.


## What players may type for the English words in the id. English is always understood too.

command-yes = 네, 예, 응
command-no = 아니요, 아니오, 아니
command-start = 시작
command-go = 출발
command-roll = 굴리기
command-board = 판, 게임판
command-hint = 힌트
command-clock = 시계
command-draw = 무승부
command-takeback = 무르기
command-refuse-draw = 무승부 거절
command-refuse-takeback = 무르기 거절
command-abort = 무효
command-resign = 기권
command-rematch = 재대결
command-cancel = 취소
command-play = 플레이
command-play-computer = 컴퓨터, 플레이 컴퓨터
command-challenge = 도전
command-accept = 수락
command-decline = 거절
command-link = 링크
command-open = 열기
command-cancel-link = 링크 취소
command-wait-for-game = 대기
command-invite = 초대
command-list = 목록
command-show-players = 접속자
command-show-games = 게임 목록, 게임목록
command-watch = 관전
command-tournaments = 대회
command-join = 참가
command-withdraw = 참가 취소, 참가취소
command-pairings = 대진, 대진표
command-standings = 순위표
command-say = 말, 말하기
command-shout = 외치기
command-tell = 귓속말
command-ignore = 차단
command-unignore = 차단 해제, 차단해제
command-report = 신고
command-question = 질문
command-vote = 투표
command-register = 가입
command-password = 비밀번호
command-unregister = 탈퇴
command-top = 랭킹
command-history = 기록
command-replay = 다시보기, 다시 보기
command-review = 복기
command-learn = 배우기
command-puzzle = 퍼즐
command-homework = 숙제
command-style = 스타일
command-screen = 전체화면, 전체 화면
command-language = 언어
command-rules = 규칙
command-help = 도움말, 도움
command-exit = 종료, 나가기

word-connectfour = 사목, 커넥트포
word-tictactoe = 틱택토
word-dice = 주사위, 주사위경주
word-casual = 친선
word-first = 선공
word-second = 후공
word-random = 무작위
word-from = 오프닝
word-move = 수, 번
word-column = 열, 번열
word-cell = 칸, 번칸
word-round = 라운드
word-level = 레벨
word-page = 페이지
word-group = 그룹
word-game = 게임
word-step = 단계
word-daily = 오늘
word-mine = 실수
word-next = 다음
word-again = 다시
word-homework = 숙제
word-four = 완성
word-block = 막기
word-under = 아래
word-open-three = 열린셋
word-fork = 양수겸장
word-stack = 쌓기
word-zugzwang = 추크츠방
word-attack = 공격
word-color = 컬러
word-classic = 클래식
word-plain = 단순
word-off = 끄기


## The games

connect_four_title = 사목
connect_four_typed = 사목
connect_four_rules =
    두 사람이 번갈아 일곱 열 중 하나에 돌을 넣어요. 열은 왼쪽부터 1~7이에요.
    돌은 맨 아래 빈칸으로 떨어지고, 한 열에는 여섯 개까지 들어가요. 내 돌 네 개를
    가로, 세로, 대각선 중 한 줄로 이으면 이겨요. 판이 가득 차면 무승부예요.
connect_four_place = { $number }열
connect_four_your_move = 내 차례예요({ $mark }). 1~7 중에서 열을 고르세요.
connect_four_usage = 1~7
connect_four_help = 그 열에 돌 넣기
connect_four_bad_move = 그런 열은 없어요. 1~7 중에서 고르세요.
connect_four_occupied = 그 열은 가득 찼어요.

tic_tac_toe_title = 틱택토
tic_tac_toe_typed = 틱택토
tic_tac_toe_rules =
    두 사람이 번갈아 빈칸에 표시해요. x가 먼저, o가 다음이에요. 칸 번호는 왼쪽
    위부터 오른쪽 아래까지 0~8이고, 번호를 입력하면 그 칸에 표시돼요. 내 표시
    세 개를 가로, 세로, 대각선 중 한 줄로 이으면 이겨요. 아무도 잇지 못하고 판이
    가득 차면 무승부예요.
tic_tac_toe_place = { $number }번 칸
tic_tac_toe_prompt = 둘 차례예요: [칸 번호 0..8]
tic_tac_toe_your_move = 내 차례예요({ $mark }). 0~8 중에서 칸을 고르세요.
tic_tac_toe_usage = 0~8
tic_tac_toe_help = 그 칸에 표시하기
tic_tac_toe_bad_move = 그런 칸은 없어요. 0~8 중에서 고르세요.
tic_tac_toe_occupied = 그 칸은 이미 찼어요.

dice_title = 주사위 경주
dice_typed = 주사위
dice_rules =
    모두 0번 칸에서 출발해 주사위 눈만큼 가요. 먼저 도착하는 사람이 이겨요.
    점프 칸(>>)에서는 온 만큼 더 가고, 후퇴 칸(<<)에서는 있던 곳으로 돌아가고,
    무인도(~~)에서는 한 번 쉬어요. 다른 말이 있는 칸에 멈추면 그 말은 0번 칸에서
    다시 출발해요.
dice_prompt = 굴릴 차례예요: [굴리기 또는 y]
dice_your_move = 내 차례예요. '굴리기'나 'y'를 입력하세요.
dice_bad_move = 주사위 눈은 서버가 정해요. 그냥 굴리세요.
dice_draw = 무승부예요. 경주가 너무 길어졌어요.

rules_heading = { $game } 규칙:


## The lines of inherited.ftl

ask_name = 이름을 입력하세요:
inherited_name_taken = 이미 사용 중인 이름이에요.
inherited_welcome =
    사목 서버에 온 것을 환영해요
    '접속자'를 입력하면 누가 있는지 볼 수 있어요
    '도움말'을 입력하면 명령어를 볼 수 있어요
    '초대 이름'을 입력하면 게임을 시작할 수 있어요
    '종료'를 입력하면 나가요
    '대기'를 입력하면 게임을 기다려요
player_row = 번호: { $number }  이름: { $name }  상태: { $status }  전적: { $wins }승 { $losses }패
status_online = 접속 중
status_waiting = 대기 중
status_playing = 게임 중
inherited_waiting = 초대를 기다리고 있어요.
inherited_no_such_player = 그런 이름을 가진 사람은 여기 없어요.
inherited_yourself = 자기 자신과는 게임할 수 없어요.
inherited_not_waiting = 그 사람은 게임을 기다리고 있지 않아요.
inherited_invitation_sent = 초대를 보냈어요. 대답을 기다리는 중이에요.
inherited_ask_to_play = 게임할래요? [네/아니요]
inherited_refused = 게임이 성사되지 않았어요.
connect_four_prompt = 둘 차례예요: [열 번호 1..7]
inherited_bad_move = 둘 수 없는 번호예요.
inherited_column_full = 그 열은 가득 찼어요. 다른 열을 고르세요.
move_accepted = 수를 뒀어요.
you_won = 이겼어요.
you_lost = 졌어요.
race_joined = 플레이어 { $name } 님이 들어왔어요.
race_left = 플레이어 { $name } 님이 나갔어요.


## Arriving and leaving

tic_tac_toe_greeting =
    틱택토에 온 것을 환영해요.
    '시작'을 입력해 시작하세요. '도움말', '규칙', '종료'도 있어요.
start_first = 모르는 명령어예요. '시작', '도움말', '규칙', '종료' 중에서 입력하세요.
welcome = 환영해요, { $name } 님.
welcome_games = '플레이'나 '컴퓨터'로 시작해요. '플레이 { $first }', '플레이 { $second }'도 있어요
welcome_screen = { $port ->
    [0] '전체화면'으로 크게 보고, 'language en'으로 언어를 바꿔요
   *[other] '전체화면'이나 브라우저({ $port }번 포트)로도 할 수 있어요. 영어는 'language en'
}

language_set = 이제 한국어로 안내할게요.
language_name = 한국어
language_choices = 고를 수 있는 언어: { $languages }.

-name_rule = 이름은 글자, 숫자, 띄어쓰기와 _ - . ' 기호로 1~{ $most }자까지 쓸 수 있어요.
name_empty = 이름이 비어 있어요. { -name_rule }
name_too_long = 이름이 너무 길어요. { -name_rule }
name_bad_character = 이름에 쓸 수 없는 문자가 있어요: { $character }. { -name_rule }
name_reserved = 명령어이거나 예약된 이름이에요. 다른 이름을 골라 주세요.
name_looks_taken = 이미 사용 중이거나 예약된 이름과 너무 비슷해요. 다른 이름을 골라 주세요.
name_taken = 이미 사용 중인 이름이에요.
name_registered = 가입된 이름인데, 이 포트에서는 로그인할 수 없어요.
name_needed = 먼저 이름을 입력하세요.
already_named = 이미 이름이 있어요.
bad_token = 접속이 끝났어요. 이름을 다시 입력하세요.
bad_login_token = 이 기기는 이제 로그인되어 있지 않아요. 비밀번호를 다시 입력하세요.
bad_card = 이 카드는 더 이상 쓸 수 없어요. 선생님께 새 카드를 받으세요.
bad_secret = 이 설정 링크는 틀렸거나 이미 사용됐어요. 새 링크가 필요하면 서버에서 실행하세요: sudo parlor admin setup
encryption_needed = 진행자는 암호화된 연결이 필요해요. 주소 앞에 https://를 붙여 웹 페이지를 여세요.
too_many_tabs = 열린 탭이 너무 많아요. 하나를 닫아 주세요.
other_tab = 게임을 하는 탭에서만 할 수 있어요.
playing_in_other_tab = 다른 탭에서 게임 중이에요. 게임이 끝나면 컴퓨터가 다시 도와줄게요.

goodbye = 잘 가요.
goodbye_come_again = 잘 가요. 또 만나요.
goodbye_no_name = 시간 안에 이름을 입력하지 않았어요. 잘 가요.
goodbye_taken_over = 다른 곳에서 로그인했어요. 잘 가요.
goodbye_reconnect = 다른 탭이 닫혔거나 계정이 바뀌었어요. 다시 접속해 주세요.
goodbye_kicked = 운영자가 연결을 끊었어요. 잘 가요.
goodbye_guests_off = 이제부터 계정이 있어야 게임할 수 있어요. 잘 가요.
goodbye_account_deleted = 계정이 삭제됐어요. 잘 가요.
goodbye_renamed = 계정 이름이 바뀌었어요. 새 이름으로 로그인해 주세요.
goodbye_name_given = 이 이름으로 계정이 만들어졌어요. 내 계정이면 로그인해 주세요.
goodbye_password_reset = 비밀번호가 초기화됐어요. 새 비밀번호로 로그인해 주세요. 잘 가요.
goodbye_banned = 이 서버에서 이용이 정지됐어요. 잘 가요.
goodbye_shutdown = 서버를 종료해요. 잘 가요.
goodbye_server_full = 서버가 가득 찼어요. 나중에 다시 시도해 주세요.
goodbye_address_full = 이 주소에서는 더 접속할 수 없어요. 나중에 다시 시도해 주세요.
goodbye_endless_line = 줄이 끝나지 않아요. 잘 가요.


## Accounts

telnet_not_encrypted = 텔넷은 암호화되지 않아요. 다른 곳에서 쓰지 않는 비밀번호를 쓰세요.
ask_password = 비밀번호:
ask_current_password =
    먼저 지금 쓰는 비밀번호를 입력하세요.
    { ask_password }
ask_password_to_delete =
    비밀번호를 입력하면 계정이 영영 삭제돼요. 다른 것을 입력하면 그대로 남아요.
    { ask_password }
ask_new_password = 비밀번호를 정하세요:
ask_password_again = 비밀번호를 한 번 더 입력하세요:
account_needs_password = 계정이 있는 이름이에요. 비밀번호를 입력하세요.
registered = 가입했어요.
registered_to_keep = 가입했어요. 이제 이 이름을 계속 쓸 수 있어요.
password_changed = 비밀번호를 바꿨어요.
made_password = 새 비밀번호를 적어 두세요: { $password }
unregistered = 계정을 삭제했어요. 이제 손님이에요.
queued = { $ahead ->
    [0] 차례를 기다리는 중이에요. 바로 다음이니 잠시만 기다려 주세요.
   *[other] 차례를 기다리는 중이에요. 앞에 { $ahead }명이 있으니 잠시만 기다려 주세요.
}
queued_for = 차례를 기다리는 중이에요. { $seconds }초쯤 기다려 주세요.

wrong_password = 비밀번호가 틀렸어요.
wrong_password_case_counts = 비밀번호가 틀렸어요. 대소문자를 확인하세요.
too_many_guesses = 비밀번호를 너무 많이 틀렸어요. { $seconds }초만 기다려 주세요.
too_many_new_passwords = 비밀번호를 너무 자주 만들었어요. { $seconds }초 뒤에 다시 해 주세요.
passwords_differ = 두 비밀번호가 달라요. 아무것도 바뀌지 않았어요.
bad_password = 비밀번호는 비어 있거나 한 줄보다 길면 안 돼요.
password_needed = 먼저 비밀번호를 입력하세요.
no_password_asked = 지금은 비밀번호를 묻지 않았어요.
password_timed_out = 시간 안에 비밀번호를 입력하지 않았어요. 아무것도 바뀌지 않았어요.
already_registered = 이미 가입했어요.
not_registered = 지금은 손님이에요. 가입하면 계정이 생겨요.
too_many_accounts = 이 서버에는 계정을 더 만들 수 없어요.
account_busy = 앞서 바꾼 계정 정보가 아직 저장되지 않았어요.
store_unavailable = 지금은 계정과 저장된 게임을 쓸 수 없어요. 나중에 다시 시도해 주세요.

game_saved = 게임 { $number }(으)로 저장했어요('다시보기 { $number }').
rated_game_saved = { game_saved } 레이팅은 이제 { $rating }이에요(예요)({ $change }).
rating_is_provisional = 아직 임시 레이팅이에요. 랭킹전을 더 하면 확정돼요.
game_not_saved = { $queued ->
    [yes] 게임이 아직 저장되지 않았어요. 저장되면 알려 줄게요.
   *[no] 서버가 게임을 저장하지 못했어요.
}
registration_not_saved = { $queued ->
    [yes] 가입 정보가 아직 저장되지 않았어요. 저장되면 알려 줄게요.
   *[no] 서버가 가입 정보를 저장하지 못했어요.
}
password_not_saved = { $queued ->
    [yes] 새 비밀번호가 아직 저장되지 않았어요. 저장되면 알려 줄게요.
   *[no] 서버가 새 비밀번호를 저장하지 못했어요.
}
preferences_not_saved = 스타일, 언어, 차단 목록을 저장하지 못했어요. 이번 접속에만 적용돼요.
deletion_not_saved = { $queued ->
    [yes] 계정이 아직 삭제되지 않았어요. 삭제되면 알려 줄게요.
   *[no] 서버가 계정을 삭제하지 못했어요.
}
player_and_score = 플레이어 { $name }: { $status }, { $wins }승 { $losses }패


## The lobby

no_games = 진행 중인 게임이 없어요.
running_game = { $game }: { $names } ({ $moves }수, 관전 { $watchers }명)
how_to_watch = '관전 이름'을 입력하면 그 사람의 게임을 볼 수 있어요.
next_page = 전체 { $pages }페이지 중 { $page }페이지예요. 다음 페이지는 '{ $command } { $next }'이에요(예요).
nobody_found = 이름에 그 글자가 들어간 사람이 없어요.
no_game_found = 이름에 그 글자가 들어간 사람의 게임이 없어요.
more_found = 더 있어요. 이름을 더 입력해 보세요.
no_such_page = 그런 페이지는 없어요.
too_many_searches = 검색을 너무 자주 하고 있어요. 잠시만 기다려 주세요.
no_such_player = 그런 이름을 가진 사람은 여기 없어요.
yourself = 그건 내 이름이에요.
not_playing = 그 사람은 게임 중이 아니에요.
too_many_watchers = 그 게임은 관전석이 가득 찼어요.

nobody_free = 아직 { $game }을(를) 같이 할 사람이 없어요.
-computer_command = { $usual ->
    [yes] '컴퓨터'
   *[no] '컴퓨터 { $typed }'
}
wait_or_play_computer = 누가 올 때까지 기다리거나 { -computer_command }을(를) 입력하세요.
free_players = { $game } 대기 중:
more_names = 외 { $count }명
invite_by_command = '초대 이름'을 입력해 초대하세요.
invite_by_name = 이름을 입력하면 그 사람을 초대해요. 다시 보려면 '목록'을 입력하세요.
waiting = { $game } 상대를 기다리고 있어요.
waits_on_terms = 플레이어 { $name } 님이 { $game } 상대를 기다려요: { $terms }.
still_waiting = 계속 { $game } 상대를 기다리고 있어요.
other_waiting = 플레이어 { $name } 님도 기다려요. '초대 { $name }'을(를) 입력하세요.
others_wait_on_other_terms = 다른 조건으로 기다리는 사람이 있어요. '목록 { $typed }'을(를) 입력하면 볼 수 있어요.
nobody_waiting = 기다리는 사람이 없어요. { -computer_command }을(를) 입력하면 바로 시작해요.
gathered_players = { $typed } 테이블:
how_to_start_table = '출발'을 입력해 시작하거나 더 기다리세요. 자리는 { $seats }개예요.
nothing_to_start = 아직 시작할 수 없어요. 주사위 테이블에는 두 명 이상이 있어야 해요.
too_many_games = 게임을 너무 많이 시작했어요. { $seconds }초 뒤에 다시 해 주세요.

cancelled_waiting = 대기를 그만뒀어요. 이제 초대를 받지 않아요.
cancelled_inviting = 초대를 취소했어요.
cancelled_gathering = 테이블에서 일어났어요.
cancelled_watching = 관전을 그만뒀어요.
cancelled_rematch = 재대결은 하지 않아요.
nothing_to_cancel = 취소할 것이 없어요.


## Invitations and rematches

invitation_sent = 플레이어 { $name } 님을 { $game }에 초대했어요. { $seconds }초 동안 대답을 기다려요.
invitation_sent_for_you = { $game }을(를) 기다리는 { $name } 님을 초대해요.
invited = 플레이어 { $name } 님이 { $game }에 초대했어요. { $seconds }초 안에 대답하세요.
ask_to_play = 게임할래요? '네' 또는 '아니요'를 입력하세요.
invitation_refused = 플레이어 { $name } 님이 초대를 거절했어요.
invitation_unanswered = 플레이어 { $name } 님이 시간 안에 대답하지 않았어요.
invitation_player_left = 플레이어 { $name } 님이 나가서 초대가 취소됐어요.
invitation_you_refused = 플레이어 { $name } 님의 초대를 거절했어요.
invitation_expired = 플레이어 { $name } 님의 초대 시간이 지났어요.
invitation_withdrawn = 플레이어 { $name } 님이 초대를 취소했어요.
cannot_invite_yourself = 자기 자신은 초대할 수 없어요.
not_waiting = 그 사람은 지금 게임할 수 없어요.
too_many_invitations = 초대를 너무 많이 보냈어요. { $seconds }초만 기다려 주세요.
invitation_open = 진행 중인 초대가 있어요. 먼저 대답하거나 취소하세요.
no_question = 대답할 질문이 없어요.

how_to_rematch = 한 판 더 하려면 '재대결'을 입력하세요.
how_to_review = 승부가 갈린 곳을 보려면 '복기'를 입력하세요.
ask_rematch = 한 판 더 할래요? '네' 또는 '아니요'를 입력하세요.
rematch_offered = 플레이어 { $name } 님이 재대결을 수락하기를 기다려요.
rematch_requested = 플레이어 { $name } 님이 재대결을 원해요. 수락하려면 '재대결'을 입력하세요.
rematch_requested_yes_or_no = 플레이어 { $name } 님이 재대결을 원해요. '네' 또는 '아니요'를 입력하세요.
rematch_player_left = 플레이어 { $name } 님이 나가서 재대결은 없어요.
rematch_expired = 플레이어 { $name } 님과 재대결할 수 있는 시간이 지났어요.
rematch_refused = 플레이어 { $name } 님이 재대결을 원하지 않아요.
no_rematch = 재대결할 상대가 없어요.
how_to_challenge = '도전 이름'으로 누구에게나 게임을 신청할 수 있어요.
challenge_sent =
    플레이어 { $name } 님에게 { $game } 도전을 보냈어요.
    취소하려면 '취소 { $name }'을(를) 입력하세요.
challenged = 플레이어 { $name } 님이 { $game } 도전을 보냈어요.
how_to_accept = '수락 { $name }' 또는 '거절'을 입력하세요.
challenge_waits = 이 게임이 끝난 뒤에 대답할 수 있어요.
challenge_cancelled = 플레이어 { $name } 님에게 보낸 도전을 취소했어요.
challenge_withdrawn = 플레이어 { $name } 님이 도전을 취소했어요.
challenge_declined = 플레이어 { $name } 님이 도전을 거절했어요.
challenge_expired = 플레이어 { $name } 님의 도전 시간이 지났어요.
challenge_player_left = 플레이어 { $name } 님이 나가서 도전이 취소됐어요.
challenge_player_busy = 플레이어 { $name } 님이 다른 게임을 시작해서 도전이 취소됐어요.
no_challenge = 그 사람에게 받은 도전이 없어요.
several_challenges = 여러 사람이 도전했어요. 누구인지 이름도 입력하세요.
too_many_challenges = 보낸 도전이 벌써 { $most }개예요. 대답을 기다리거나 하나를 취소하세요.
challenger_away = 그 사람은 잠깐 자리를 비웠어요. 곧 다시 해 보세요.
link_made = { $game } 링크예요. { $minutes }분 동안 쓸 수 있어요.
link_by_telnet = 텔넷을 쓰는 친구는 이렇게 입력해요: 열기 { $secret }
link_by_browser = 브라우저에서는 주소 뒤에 붙여요: #link={ $secret }
how_to_cancel_link = 링크를 열면 게임이 시작돼요. 취소하려면 '링크 취소'를 입력하세요.
link_opened = 플레이어 { $name } 님이 링크를 열었어요. 준비되면 '취소'를 입력하세요.
awaiting_host = { $is_away ->
    [yes] 플레이어 { $name } 님이 자리를 비웠어요. 돌아오면 { $game }을(를) 시작해요.
   *[no] 플레이어 { $name } 님이 지금 바빠요. 끝나면 { $game }을(를) 시작해요.
}
link_cancelled = 링크를 취소했어요.
link_expired = 링크 하나의 사용 시간이 지났어요.
link_gone = 플레이어 { $name } 님의 링크는 더 쓸 수 없어요.
no_such_link = 쓸 수 없는 링크예요. 이미 썼거나, 취소됐거나, 오래됐거나, 잘렸어요.
link_in_use = 다른 사람이 이미 그 링크를 열었어요.
too_many_links = 모든 링크에서 친구가 기다려요. 먼저 그 게임을 하세요.


## The terms of a game

will_be_rated = 이 게임은 랭킹전이에요.
terms = 조건: { $terms }.
terms_clock = 각자 { $time }
terms_clock_with_increment = 각자 { $time }에 한 수마다 { $increment } 추가
terms_per_move = 한 수에 { $time }
terms_casual = 친선전
terms_you_begin = 내가 선공
terms_opponent_begins = 상대가 선공
terms_chance_begins = 선공은 무작위
terms_opening = 오프닝 { $moves }
length_minutes = { $minutes }분
length_seconds = { $seconds }초
length_millis = { $millis }밀리초

terms_unreadable_clock = 시계는 3+2처럼 써요. 앞은 분, 뒤는 한 수마다 더하는 초예요.
terms_unreadable_move_limit = 한 수 제한 시간은 10s/수 또는 500ms/수처럼 써요.
terms_unreadable_opening = 오프닝은 '오프닝 4453'처럼 한 수에 숫자 하나씩 써요.
terms_two_time_controls = 시계와 한 수 제한 시간 중 하나만 정할 수 있어요.
terms_two_beginners = 선공, 후공, 무작위 중 하나만 쓰세요.
terms_two_openings = 오프닝은 하나만 정할 수 있어요.
terms_too_little_time = 시간이 너무 짧아요. 시계나 한 수에 적어도 { $millis }밀리초가 필요해요.
terms_too_much_time = 시간이 너무 길어요. 시계나 한 수는 { $hours }시간까지예요.
terms_increment_too_long = 추가 시간이 너무 길어요. 한 수마다 { $seconds }초까지 더할 수 있어요.
terms_illegal_move = 오프닝의 { $number }번째 수는 둘 수 없어요. 없는 자리이거나 이미 찼어요.
terms_opening_ends_game = 그 오프닝대로 두면 승부가 나거나 판이 가득 차서 게임이 끝나요.
terms_no_openings = 주사위 경주에는 오프닝이 없어요. 수는 주사위가 정해요.


## A game under way

# The subject of a sentence, with the space after it. Korean leaves out the reader.
-player = { $player ->
    [you] {""}
    [computer] 컴퓨터가{" "}
   *[other] 플레이어 { $player } 님이{" "}
}
-game = { $rated ->
    [yes] { $game } 랭킹전
   *[no] { $game } 게임
}
game_started = { -game }을 시작해요.
game_resumed = 하던 { -game }으로 돌아왔어요.
game_watched = { -game }을 관전하고 있어요.
your_mark = 내 말: { $mark }.
seats = 플레이어:
seat = { $name } ({ $mark })
computer_name = 컴퓨터
computer_seat = { $name } 레벨 { $level } ({ $mark })
to_move = { $player ->
    [computer] 컴퓨터 차례예요.
   *[other] 플레이어 { $player } 님 차례예요.
}
played = { -player }{ $place }에 뒀어요.
time_warning = 시간이 얼마 없어요. { $seconds }초 안에 두세요.
player_away = 플레이어 { $name } 님의 연결이 끊겼어요. { $seconds }초 동안 기다려요.
player_back = 플레이어 { $name } 님이 돌아왔어요.
adjourning = 게임이 중단됐어요. 서버가 다시 켜진 뒤 로그인하면 이어서 할 수 있어요.
adjourned = 모두 돌아올 때까지 게임이 중단됐어요.
adjourned_abort = 시계는 멈춰 있어요. 기다리고 싶지 않으면 '무효'를 입력하세요.
adjourned_no_move = 모두 돌아올 때까지 게임이 중단됐어요.
player_awaited = 플레이어 { $name } 님이 아직 없어요. 최대 { $minutes }분 동안 기다려요.
continued = 모두 돌아왔어요. 게임을 이어서 해요.
abandoned = 서버가 다시 시작된 뒤 돌아오지 않은 사람이 있어서 게임이 취소됐어요.
in_game = 게임 중에는 할 수 없어요.
not_in_game = 지금은 게임 중이 아니에요.
not_your_turn = 내 차례가 아니에요.
not_your_turn_please_wait = 내 차례가 아니에요. 잠시 기다려 주세요.

clocks = 남은 시간:
time_for_move = { -player }이번 수에 쓸 수 있는 시간은 { $time } 남았어요.
no_time_limit = 이번 수에는 시간제한이 없어요.

draw_offer_sent = 무승부를 제안했어요. 상대가 수를 둘 때까지 유효해요.
draw_offered = 플레이어 { $name } 님이 무승부를 제안해요. '무승부'나 '무승부 거절'로 답하세요.
draw_offer_closed = { $mine ->
    [yes] 상대가 계속 둬서 무승부는 없어요.
   *[no] 계속 두기로 해서 무승부는 없어요.
}
takeback_request_sent = 마지막 수를 물러 달라고 요청했어요.
takeback_requested = 플레이어 { $name } 님이 한 수 물러 달래요. '무르기'나 '무르기 거절'로 답하세요.
takeback_request_closed = { $mine ->
    [yes] 상대가 수를 물러 주지 않았어요.
   *[no] 수를 무르지 않아요.
}
taken_back = { $player ->
    [you] 내 마지막 수를 물렀어요.
   *[other] 플레이어 { $player } 님의 마지막 수를 물렀어요.
}
no_draw = 무승부는 두 사람끼리만 합의할 수 있어요. 컴퓨터나 여럿과는 안 돼요.
no_takeback = 무르기는 랭킹전이 아닌 보드게임에서만 할 수 있어요.
nothing_to_take_back = 아직 두지 않아서 무를 것이 없어요.
no_abort = 무효는 둘이 하는 게임에서, 두 사람이 모두 두기 전에만 할 수 있어요.
offer_open = 이미 요청했어요. 대답을 기다려 주세요.
too_many_offers = 이번 게임에서는 더 요청할 수 없어요. 상대는 아직 할 수 있어요.

hint_wins = 힌트: { $place }. 최선의 수예요. 완벽하게 두면 이겨요.
hint_draws = 힌트: { $place }. 최선의 수예요. 완벽하게 두면 비겨요.
hint_loses = 힌트: { $place }. 최선의 수지만, 상대가 완벽하게 두면 어디에 둬도 져요.
hint_unproven = 힌트: { $place }. 확실하지는 않지만 좋아 보여요.
hint_starts = 이 수로 { $pattern }을(를) 만들어요.
hint_stops = 컴퓨터가 { $pattern }을(를) 만들지 못하게 막아요.
no_hint = 힌트는 컴퓨터와 보드게임을 할 때만 받을 수 있어요.
bad_level = 컴퓨터의 레벨은 1~5예요.
computer_busy = 지금은 컴퓨터가 너무 바빠요. 나중에 다시 시도해 주세요.

style_classic = 이제 판을 클래식 스타일로 그려요.
style_color = 이제 판을 컬러로 그려요. 되돌리려면 '스타일 클래식'을 입력하세요.
style_plain = 이제 판을 글자로만 그려요. 마지막 수는 괄호 안에 나와요.

panel_you = 나
panel_level = 레벨 { $level }
panel_to_move = « 둘 차례
panel_winner = ★ 승리
panel_last_move = { $number }번째 수: { $place }


## The end of a game

you_lost_better_luck = 졌어요. 다음에는 꼭 이길 거예요.
player_won = { -player }이겼어요.
board_full = 무승부예요. 판이 가득 찼어요.
# It may be the computer, so the name has no 님.
-opponents = { $others ->
    [1] { $name }
   *[other] 다른 { $others }명
}
missed_won = 자리를 비운 사이 { -opponents }과(와) 하던 { $game }에서 이겼어요.
missed_lost = 자리를 비운 사이 { -opponents }과(와) 하던 { $game }에서 졌어요.
missed_drawn = 자리를 비운 사이 { -opponents }과(와) 하던 { $game }에서 비겼어요.
missed_void = 자리를 비운 사이 { $game }이(가) 끝났어요. 기록에는 남지 않아요.
missed_played_out = 게임은 끝까지 진행됐어요.
draw_agreed = 무승부예요. 두 사람이 합의했어요.
game_aborted = 이 게임은 기록에 남지 않아요.
forfeit_aborted = { -player }게임을 무효로 했어요.
game_void = 게임을 계속할 수 없어요. 기록에는 남지 않아요.
forfeit_resigned = { -player }기권했어요.
forfeit_left = { -player }게임에서 나갔어요.
forfeit_disconnected = { -player }연결이 끊겨 게임에서 나갔어요.
forfeit_timed_out = { -player }시간을 다 썼어요.


## A dice race on a terminal

rolled_plain = { -player }{ $die }을(를) 굴려 { $square }번 칸으로 갔어요.
rolled_jump = { -player }{ $die }을(를) 굴려 { $square }번 칸까지 점프했어요.
rolled_back = { -player }{ $die }을(를) 굴렸지만 { $square }번 칸으로 후퇴했어요.
rolled_island = { -player }{ $die }을(를) 굴려 { $square }번 칸 무인도에 걸렸어요.
rolled_goal = { -player }{ $die }을(를) 굴려 도착했어요.
rested = { -player }한 번 쉬었어요. 다음에는 갈 수 있어요.
caught = { $player ->
    [you] 내 말이 잡혀서 출발점으로 돌아가요.
   *[other] 플레이어 { $player }이(가) 잡혀서 출발점으로 돌아가요.
}
racer_joined = 플레이어 { $name } 님이 경주에 들어왔어요.
racer_left = { -player }경주에서 빠졌어요.
racer_timed_out = { -player }시간을 다 써서 경주에서 빠졌어요.
race_place = { $place }등: { $name }
your_place = { $place }등으로 마쳤어요.

track_goal = 도착
track_jump = 온 만큼 더 가기
track_back = 되돌아가기
track_island = 한 번 쉬기
track_racer = { $you ->
    [yes] { $racer } (나): { $square }
   *[no] { $racer }: { $square }
}
track_resting_racer = { track_racer }, 쉬는 중
screen_closed = 전체 화면이 꺼져 있어요. '전체화면'을 입력하면 켜져요.
screen_is_open = 전체 화면이 켜져 있어요. '전체화면 끄기'나 Ctrl-C로 나갈 수 있어요.
screen_refused =
    이 프로그램으로는 전체 화면을 쓸 수 없어요. telnet으로 접속해 보세요.
    BusyBox의 telnet에서는 Ctrl-C를 누른 다음 c를 누르세요.
screen_lobby_title = Parlor · 접속 { $players }명 · 진행 중인 게임 { $games }개
screen_table_title = { $rated ->
    [yes] Parlor · { $game }, 랭킹전
   *[no] Parlor · { $game }
}
screen_menu = 메뉴
screen_list = 플레이어와 게임
screen_nobody = 아직 다른 사람이 없어요.
screen_free_player = { $name }
screen_waiting_player = { $name } 님, { $game } 대기 중
screen_running_game = 관전: { $names } ({ $game })
screen_tournament = { $is_entered ->
    [yes] 내 대회: { $name } ({ $game })
   *[no] 대회: { $name } ({ $game })
}
screen_next_page = { $pages }페이지 중 { $page }페이지예요. 더 내리면 다음 페이지가 나와요.
screen_your_move = 내 차례예요
screen_won = { $player ->
    [you] 이겼어요.
    [computer] 컴퓨터가 이겼어요.
   *[other] { $player } 님이 이겼어요.
}
screen_drawn = 무승부예요.
screen_review_start = 첫 수를 두기 전이에요.
screen_stands_to_win = { $player ->
    [computer] 컴퓨터가 이길 판이에요.
   *[other] { $player } 님이 이길 판이에요.
}
screen_stands_even = 비길 판이에요.
menu_play = 다른 사람과 하기
menu_play_computer = 컴퓨터와 하기
menu_game = · 게임: { $game }
menu_clock = · 시계: { $clock }
menu_no_clock = · 시계: 없음
menu_level = · 컴퓨터 레벨: { $level }
menu_review = 지난 게임 복기하기
menu_ladder = 랭킹
menu_tournaments = 대회
menu_help = 도움말
menu_leave = 전체 화면 나가기
button_accept = 수락
button_decline = 거절
button_go = 출발
button_cancel = 취소
button_hint = 힌트
button_takeback = 무르기
button_draw = 무승부
button_abort = 무효
button_resign = 기권
button_next_mistake = 다음 실수
button_rematch = 재대결
button_review = 복기
button_join = 참가
button_standings = 순위표
button_pairings = 대진표
button_withdraw = 참가 취소
button_lobby = 로비
button_close = 닫기
keys_lobby = 방향키로 고르기 · Enter 실행 · 명령어도 입력 가능 · Ctrl-C 나가기
keys_board = 방향키나 클릭으로 고르기 · Enter 두기 · Tab 버튼 · '말'로 채팅하기
keys_race = Enter 주사위 굴리기 · Tab 버튼 · '말'로 채팅하기
keys_offer = { $is_draw ->
    [yes] 상대가 무승부를 제안해요 · Tab 버튼
   *[no] 상대가 한 수 무르기를 부탁해요 · Tab 버튼
}
keys_buttons = 방향키로 버튼 고르기 · Enter 누르기 · '말'로 채팅하기
keys_review = ← → 한 수씩 보기 · Enter 다음 실수 · Tab 버튼
keys_page = { $lines }줄 중 { $first }~{ $last }줄 · ↑ ↓ 넘기기 · Enter 닫기
keys_page_with_buttons = { $lines }줄 중 { $first }~{ $last }줄 · ↑ ↓ 넘기기 · ← → 버튼 · Esc 닫기
keys_password = 비밀번호는 화면에 보이지 않고, 입력 기록에도 남지 않아요


## Talk

talk_lobby = [로비] { $name }: { $text }
talk_game = [게임] { $name }: { $text }
talk_watchers = [관전자끼리] { $name }: { $text }
talk_private = [{ $to } 님에게] { $name }: { $text }
announcement = 공지: { $text }
ignoring = 플레이어 { $name } 님을 차단했어요. '차단 해제 { $name }'(으)로 풀 수 있어요.
ignoring_nobody = 차단한 사람이 없어요. '차단 이름'을 입력하면 그 사람의 말을 숨겨요.
ignored_players = 차단한 사람:
not_ignoring = 플레이어 { $name } 님의 차단을 풀었어요.
nothing_to_say = 메시지가 비어 있어요.
talk_too_long = 메시지가 너무 길어요. 조금 줄여 주세요.
talk_too_fast = 메시지를 너무 빨리 보내고 있어요. { $seconds }초만 기다려 주세요.
cannot_hear = 그 사람은 채팅이 없는 공개 경주에 있어요.
watching_rated = 랭킹전을 관전하는 동안에는 플레이어에게 말을 걸 수 없어요.
audience_changed = { $is_at_table ->
    [yes] 보내지 않았어요. 이 게임이 아닌 다른 곳에 쓰던 말이에요.
   *[no] 보내지 않았어요. 그 게임의 채팅은 끝났어요.
}
no_shout_at_table = 보내지 않았어요. 여기서는 로비에 말할 수 없어요. '말'은 이 게임에 전해져요.
say_goes_to = { $is_at_table ->
    [yes] 이제 '말'로 쓰면 이 게임에 전해져요.
   *[no] 이제 '말'로 쓰면 로비의 모두에게 전해져요.
}
namesake = 보내지 않았어요. 지금은 다른 사람이 그 이름을 쓰고 있을 수 있어요. 그 사람에게 보내려면 다시 보내세요.
too_many_ignored = 더는 차단할 수 없어요.

## Orders.

not_organizer = 진행자만 할 수 있어요.
guests_off = 계정이 있어야 들어올 수 있어요. 비밀번호로 로그인해 주세요.
wrong_login = 비밀번호가 틀렸어요. 이름이 맞는지도 확인해 보세요.
registration_off = 여기서는 진행자만 계정을 만들거나 삭제할 수 있어요.
stopping = 서버가 곧 종료돼서 새 게임을 시작할 수 없어요.
phrase_hello = 안녕하세요
phrase_good_luck = 잘 부탁해요
phrase_good_move = 좋은 수예요
phrase_oops = 아이고
phrase_good_game = 재미있었어요
phrase_well_played = 잘했어요
phrase_thanks = 고마워요
phrase_bye = 또 만나요
chat_all = 채팅을 할 수 있어요.
chat_games = 내가 하는 게임에서만 채팅할 수 있어요.
chat_phrases =
    정해진 말만 할 수 있어요: { phrase_hello }, { phrase_good_luck }, { phrase_good_move }, { phrase_oops },
    { phrase_good_game }, { phrase_well_played }, { phrase_thanks }, { phrase_bye }.
chat_off = 채팅이 꺼져 있어요.
talk_log_on = 귓속말을 포함한 채팅이 기록돼요. 진행자가 { $duration } 동안 볼 수 있어요.
talk_log_off = 이제 채팅을 기록하지 않아요.
kept_days = { $count }일
kept_hours = { $count }시간
kept_minutes = { $count }분
muted = 채팅이 금지됐어요. { $minutes }분 뒤에 다시 할 수 있어요.
unmuted = 다시 채팅할 수 있어요.
speaker = { $is_organizer ->
    [yes] (진행자) { $name }
    *[no] { $name }
}
usage_report = 신고 이름
help_report = 그 사람이 한 말을 진행자에게 알리기
reported = 플레이어 { $name } 님을 진행자에게 신고했어요.
too_many_reports = 처리되지 않은 신고가 너무 많습니다. 진행자에게 직접 알려 주세요.
open_reports = 처리되지 않은 신고: { $count }건. 웹 페이지의 진행 도구에서 볼 수 있습니다.
report = 플레이어 { $by } 님이 { $name } 님을 신고했어요.
report_line = [신고] { $name }: { $text }
ladder_of_group = { $group } 그룹의 { $game } 랭킹:
ladder_own_group = 내 그룹만 보려면 '{ $command }'을(를) 입력하세요.
order_not_muted = 채팅 금지 중인 사람이 아니에요.
order_no_such_report = { $number }번 신고는 없거나 이미 처리되었습니다.
import_closed_door = 이제 계정이 있어야 입장할 수 있습니다. 손님 입장과 가입이 꺼졌습니다. 되돌리려면 설정에서 켜세요 (parlor admin set guests on; parlor admin set registration on).
order_too_many_bans = 이용 정지나 채팅 금지 중인 사람이 너무 많아요.
order_unknown_name = { $name } 님은 여기 없고 계정도 없어요.
order_stopping = { $games ->
    [0] 서버를 종료해요.
   *[other] 진행 중인 게임 { $games }개가 끝나면 서버를 종료해요.
}
role_changed = { $is_organizer ->
    [yes] 이제 진행자예요. 진행 도구는 웹 페이지에 있어요.
    *[no] 이제 진행자가 아니에요.
}
request_admin = 진행자 전용: 'parlor admin'과 같은 말로 명령하기
json_not_words = '{ $field }' 필드는 문자열 배열이어야 해요.
json_not_names = '{ $field }' 필드는 이름 1개에서 { $most }개의 목록이어야 해요.
order_announced = 공지했어요.
order_kicked = 연결을 끊었어요.
order_saved = 처리하고 저장했어요.
order_new_password = 새 비밀번호: { $password }
order_queued = 아직 저장하지 못했어요. 될 때까지 다시 시도해요.
order_password_queued =
    아직 저장하지 못했어요. 될 때까지 다시 시도해요.
    저장된 뒤의 비밀번호: { $password }
order_failed = 저장하지 못했어요. 이유는 서버 로그에 있어요.
order_usage = 올바른 명령이 아니에요: { $cause }.
order_bad_name = 쓸 수 없는 이름이에요: '{ $typed }'
order_bad_group =
    쓸 수 없는 그룹 이름이에요: '{ $typed }'
    글자, 숫자, 빈칸, _ - . / 를 { $most }자까지 쓸 수 있어요.
order_bad_duration = 기간은 10s, 5m, 2h, 7d처럼 써 주세요: '{ $typed }'
order_bad_ban = 이름도 IP 주소나 범위도 아니에요: '{ $typed }'
order_bad_value = { $setting } 설정에 '{ $typed }' 값은 없어요. 쓸 수 있는 값: { $choices }
order_operator_only = 운영자만 할 수 있어요.
order_not_your_group = { $group } 그룹은 다른 진행자의 그룹이에요. 그 진행자가 공유해 줄 수 있어요.
order_not_your_pupil = { $name } 님은 다른 진행자의 그룹에 있어요. 그 진행자가 공유해 줄 수 있어요.
order_keeps_group = { $group } 그룹의 첫 진행자는 다른 진행자에게 직접 넘길 때만 빠질 수 있어요.
order_no_organizer = { $name } 님은 진행자가 아니에요.
order_notice_too_long = 알림은 { $most }자까지 쓸 수 있어요.
order_not_asked = 이 그룹에는 질문이 없거나 다른 질문으로 바뀌었어요.
order_bad_position = 사목(1~7)이나 틱택토(0~8)에서 둘 수 있는 수가 아니에요.
order_game_over = 이미 끝난 국면이에요. 한 수 물러 주세요.
order_no_such_puzzle = { $number }번 퍼즐은 없어요.
order_position_in_play = { $name } 님의 게임이 바로 이 국면이에요. 다음 수를 둔 뒤에 공개해 주세요.
order_target_is_organizer = 진행자에 대한 조치는 운영자만 할 수 있어요.
order_not_here = 지금 { $name } 님은 여기 없어요.
order_in_game = { $name } 님은 진행 중이거나 중단된 게임이 있어요. 끝난 뒤에 다시 시도해 주세요.
order_not_banned = 이용이 정지된 이름이나 주소가 아니에요.
order_no_such_account = 그런 이름의 계정은 없어요.
order_no_such_group = 그런 이름의 그룹은 없어요.
order_account_exists = { $name } 계정은 이미 있어요. 아무것도 바꾸지 않았어요.
order_bad_date = 날짜는 2026-12-24 또는 today처럼 써 주세요: '{ $typed }'
order_bad_game = 게임은 connect-four, tic-tac-toe, dice 중 하나예요: '{ $typed }'
order_deleted = 계정 { $count }개를 삭제했어요.
order_forgotten = 저장된 게임의 { $count }곳에서 이름을 지웠어요.
order_backups_gone = 이 이름이 남아 있는 마지막 자동 백업은 { $date }에 삭제돼요.
import_done = { $count ->
    [0] 새로 만든 계정은 없어요.
    *[other] 계정 { $count }개를 만들었어요.
}
import_existing =
    계정 { $count }개는 이미 있어서 그대로 두었어요.
    이름이 같은 다른 학생이면 명단의 이름에 글자를 덧붙여 주세요.
import_exists = { $line }번째 줄: { $name } 님은 이미 계정이 있어요.
import_exists_in_group = { $line }번째 줄: { $name } 님은 이미 { $group } 그룹에 계정이 있어요.
import_renamed = { $line }번째 줄: { $listed } 님의 계정 이름: { $name }
list_refused = 명단을 그대로 쓸 수 없어서 계정을 만들지 않았어요.
list_unknown_encoding = 인코딩은 euc-kr이나 windows-1252처럼 써 주세요: '{ $label }'
list_not_in_encoding =
    { $encoding } 텍스트 파일이 아니에요. "CSV UTF-8" 형식으로 저장하거나
    인코딩을 골라 주세요. 보통은 한국(--encoding euc-kr)이에요.
list_empty = 명단에 이름이 없어요.
list_too_large = 파일이 { $kib } KiB보다 커요. 이름과 그룹만 남겨 주세요.
list_too_many_names = 이름이 { $most }개보다 많아요. 명단을 나눠 주세요.
list_no_header =
    { $line }번째 줄에 칸이 여러 개인데 어느 칸이 이름인지 알 수 없어요.
    제목이나 번호로 열을 골라 주세요(--name-column, --group-column).
list_no_first_names =
    { $line }번째 줄에 '성' 제목은 있는데 '이름' 제목이 없어요.
    이름이 있는 열을 골라 주세요(--name-column).
list_above_header =
    { $line }번째 줄이 학생 같은데 { $header }번째 줄이 제목 줄로 읽혀요.
    제목 줄을 맨 위로 옮기고, 학생이 아닌 줄은 지워 주세요.
list_may_be_title =
    { $line }번째 줄은 제목이나 합계일 수 있어요: '{ $text }'
    그 줄을 지우거나, 학생이라면 이름을 다르게 써 주세요.
list_look_alike = { $line }번째 줄: { $other }번째 줄의 이름과 너무 비슷해요: { $name }
list_banned = { $line }번째 줄: 이용 정지된 이름이에요: { $name }
list_may_be_no_pupil = { $line }번째 줄은 학생이 아닐 수 있어요: '{ $text }'
list_decide_rows = 줄 번호와 함께 --skip-row를 쓰면 빼고, --keep-row를 쓰면 넣어요.
list_unsure_names =
    어느 열이 이름인지 분명하지 않아요. 열을 골라 주세요(--name-column):
    { $columns }
list_unsure_group =
    그룹일 수 있는 열이 여러 개예요. 하나를 골라 주세요(--group-column):
    { $columns }
list_no_such_column =
    제목이 '{ $heading }'인 열이 없거나 여러 개예요. --name-column이나
    --group-column에 다음 번호나 제목을 써 주세요: { $columns }
list_no_such_row = 명단에 없는 줄이에요: '{ $row }'
list_no_such_sheet = 파일에 없거나 비어 있는 시트예요: '{ $sheet }'
list_several_sheets = 시트가 여러 개예요. 하나를 골라 주세요(--sheet): { $sheets }
list_bad_workbook =
    통합 문서를 읽을 수 없어요. 손상되었거나 암호가 걸려 있을 수 있어요.
    파일을 .xlsx, .ods 또는 "CSV UTF-8"로 다시 저장해 주세요.
list_workbook_too_large =
    통합 문서가 너무 커요. 압축을 풀어 { $mib } MiB, 시트마다 셀 { $cells }개까지예요.
    이름과 그룹만 새 문서에 복사해 주세요.
preview_accounts = { $count ->
    [0] 새로 만들 계정이 없어요.
    *[other] 계정 { $count }개를 만들 수 있어요. 아직 만들지 않았어요.
}
preview_no_group =
    { $count }명의 그룹을 찾지 못했어요.
    그룹을 적거나(--group) 그룹 열을 고를 수 있어요(--group-column).
preview_name_column = 이름은 '{ $heading }' 열에서 가져와요.
preview_group_column = 그룹은 '{ $heading }' 열에서 가져와요.
preview_left_out = { $row }번째 줄은 학생이 아니라서 뺐어요: '{ $text }' (넣으려면 --keep-row)
preview_more_left_out = { $count }줄을 더 뺐어요. --dry-run --rows로 모두 볼 수 있어요.
list_odd_row = { $line }번째 줄의 칸 수가 제목 줄과 달라요.
list_no_name = { $line }번째 줄에 이름이 없어요. 이름을 넣거나 그 줄을 지워 주세요.
list_bad_name = { $line }번째 줄: 쓸 수 없는 이름이에요: '{ $text }'
list_bad_group = { $line }번째 줄: 쓸 수 없는 그룹 이름이에요: '{ $text }'


## The ladder, histories and replays

ladder_empty = { $game } 랭킹이 비어 있어요. 가입한 두 사람이 게임해야 해요.
ladder_heading = { $game } 랭킹:
column_name = 이름
column_rating = 레이팅
column_won = 승
column_lost = 패
column_drawn = 무
column_rated = 랭킹전 승/패/무
ladder_provisional = ?는 임시 레이팅이에요. 확정된 레이팅보다 아래에 나와요.
ladder_own_place = 내 순위는 { $rank }위이고, { $page }페이지에 있어요.
how_to_see_history = '기록 이름'을 입력하면 그 사람의 게임을 볼 수 있어요.

history_empty = 플레이어 { $name } 님의 저장된 게임이 아직 없어요.
history_heading = 플레이어 { $name } 님의 기록:
history_score = { $game }: { $wins }승 { $losses }패 { $draws }무
history_rated_score = { $provisional ->
    [yes] { history_score }, 레이팅 { $rating } (임시)
   *[no] { history_score }, 레이팅 { $rating }
}
history_rated_games = 그중 랭킹전: { $wins }승 { $losses }패 { $draws }무
history_game = 게임 { $number }
history_won = { -opponents }을(를) 상대로 승리
history_drew = { -opponents }과(와) 무승부
history_lost = { -opponents }에게 패배
history_level = 레벨 { $level }
history_abandoned = { -opponents }과(와) 하던 게임 취소
history_resigned = (기권)
history_agreed = (합의)
history_left = (나감)
history_disconnected = (연결 끊김)
history_timed_out = (시간 초과)
how_to_replay = '다시보기 번호'를 입력하면 그 게임을 한 수씩 볼 수 있어요.
no_such_account = 그런 이름의 계정은 없어요. 손님은 기록이 남지 않아요.

replay_heading = 게임 { $number }: { $game }, { $date }, { $moves }수.
replay_times = 걸린 시간(초):
no_such_game = 그 번호로 저장된 게임은 없어요.


## Tournaments

tournaments_none = 아직 대회가 없어요.
tournaments_how = 참가자를 보려면 '순위표 이름', 참가하려면 '참가 이름'을 입력하세요.
format_round_robin = 풀리그
format_league = 자유 리그
format_swiss = 스위스 방식
format_knockout = 토너먼트
format_arena = 아레나
tournament_heading = 대회 { $name }: { $format }, { $game }, { $entrants }명
tournament_open = 참가 신청을 받고 있어요.
tournament_starts_in = { $time } 뒤에 시작해요.
tournament_round_in = { $round }라운드는 { $time } 뒤에 시작해요.
tournament_round = 전체 { $rounds }라운드 중 { $round }라운드예요.
tournament_time_left = 남은 시간: { $time }
tournament_paused = 잠시 멈췄어요.
tournament_adjourned = 다음 수업까지 중단됐어요.
tournament_pairing_failed = 다음 라운드 대진을 만들지 못해 잠시 멈췄어요.
tournament_starts_with = { $count }명이 모이면 시작해요.
tournament_league_running = 지금 있는 사람끼리 경기해요.
game_set_aside = 게임이 중단됐어요. 대회가 계속되고 두 사람이 모두 있으면 이어서 해요.
tournament_entered = 참가자:
tournament_game = 대회 { $name }, { $round }라운드예요.
finish_complete = 끝났어요.
finish_stopped = 진행자가 대회를 끝냈어요.
finish_no_pairing = 규칙에 맞는 대진을 더 짤 수 없어서 일찍 끝났어요.
finish_too_few_entrants = 남은 참가자가 두 명보다 적어서 일찍 끝났어요.
finish_too_many_games = 게임 수가 한도에 이르러 일찍 끝났어요.
entry_entered = 대회 { $name }에 참가했어요. 게임은 자동으로 시작돼요.
entry_entered_starts_in = 대회 { $name }에 참가했어요. { $time } 뒤에 시작해요.
entry_waiting = 대회 { $name }: 지금 { $points }점이에요. 다음 게임을 기다려 주세요.
entry_paired = 대회 { $name }: { $round }라운드 상대는 { $opponent } 님이에요.
entry_opponent_absent = 상대가 아직 안 왔어요. { $time } 동안 기다릴게요.
entry_other_game = 두 사람 모두 준비되면 바로 시작해요.
entry_bye = 대회 { $name }: { $round }라운드는 부전승이에요.
entry_done = 대회 { $name }: 내 게임은 모두 끝났어요. { $points }점이에요.
entry_paused = 대회 { $name }이(가) 잠시 멈췄어요.
entry_adjourned = 대회 { $name }이(가) 중단됐어요. 그동안 다른 게임을 해도 돼요.
entry_started = 대회 { $name }이(가) 시작됐어요. 행운을 빌어요!
entry_own_no_show = { $time } 안에 끝내지 않으면 대회 게임에서 져요.
entry_code = 연결이 끊기면 '{ $command }' 명령으로 대회 { $name }의 내 자리를 되찾을 수 있어요.
entry_withdrawn = 대회 { $name } 참가를 취소했어요.
entry_no_shows = 대회 { $name }에서 두 라운드에 나오지 않아 참가가 취소됐어요.
entry_removed = 대회 { $name }에서 제외됐어요.
entry_finished = 대회 { $name }이(가) 끝났어요. { $points }점으로 { $rank }위예요.
podium_place = { $rank }위: { $name } ({ $points }점)
column_points = 점수
column_score = 승/무/패
column_buchholz = 부흐홀츠
column_sonneborn_berger = S-B
standings_team = { $rank }위 팀: { $group }, 평균 { $points }점
standings_waiting_for = 기다리는 사람:
standings_withdrawn = 괄호 안의 이름은 참가를 취소한 사람이에요.
pairings_none = 그 라운드에는 대진이 없어요.
pairing_due = { $round }라운드: { $first } - { $second }
pairing_playing = { $round }라운드: { $first } - { $second }, 진행 중
pairing_score = { $round }라운드: { $first } - { $second } { $score }
pairing_bye = { $round }라운드: { $name } 님 부전승
pairing_game = 게임 { $number } ({ $reason })
reason_played = 끝까지 둠
reason_agreed = 합의 무승부
reason_resigned = 기권
reason_left = 나감
reason_disconnected = 연결 끊김
reason_timed_out = 시간 초과
reason_illegal_moves = 둘 수 없는 수
reason_corrected = 진행자가 정함
reason_bye = 부전승
reason_no_show = 불참
reason_withdrawn = 참가 취소
no_such_tournament = 그런 대회는 없어요. '대회'를 입력하면 목록이 나와요.
which_tournament = 대회 이름을 함께 입력하세요. '대회'를 입력하면 목록이 나와요.
tournament_closed = 그 대회에는 이제 참가할 수 없어요.
tournament_full = 대회에는 { $most }명까지만 참가할 수 있어요.
tournament_not_in_group = 그 대회는 정해진 그룹의 계정만 참가할 수 있어요.
tournament_place_taken = 이 이름을 쓰던 손님의 자리예요. 그 자리의 코드로 참가하거나 선생님께 말씀드리세요.
tournament_removed = 그 대회에서 제외됐어요. 진행자만 다시 참가시킬 수 있어요.
not_entered = 참가를 취소할 대회가 없어요.
too_many_entries = 참가와 취소를 너무 자주 했어요. 잠시 기다려 주세요.
tournament_game_due = 곧 대회 게임이 시작돼서 다른 게임은 할 수 없어요.
not_in_tournament_game = 대회 게임에서는 할 수 없어요.
order_bad_tournament_name = 대회 이름은 1~{ $most }글자여야 하고 명령어와 같으면 안 돼요.
order_tournament_name_character = 대회 이름의 그 자리에는 쓸 수 없는 문자예요: { $character }.
order_repeated_group = 그룹 { $group }이(가) 두 번 나와요.
order_too_many_groups = 한 대회에는 그룹이 { $most }개까지 참가할 수 있어요.
order_bad_start_with = 저절로 시작하는 인원은 2명부터 { $most }명까지예요(--start-with).
order_too_few_rounds = 이미 { $round }라운드여서 그보다 줄일 수 없어요.
order_fixed_options = 시작한 뒤에는 라운드 수, 쉬는 시간, 기다리는 시간만 바꿀 수 있어요(--rounds, --pause, --no-show).
order_not_awaited = { $name } 님을 기다리는 게임이 없어요.
order_tournament_exists = 같은 이름의 대회가 이미 있어요.
order_no_such_tournament = 그런 이름의 대회는 없어요.
order_too_many_tournaments = 대회는 { $most }개, 게임은 { $games }개까지예요. 지난 대회를 지워 주세요.
order_option_range = { $option }에는 1부터 { $most }까지의 수를 쓰세요.
order_option_format = { $option }은(는) --format { $format }에서만 쓸 수 있어요.
order_option_duration = --{ $option }은(는) { $days }일까지만 돼요.
order_openings_need_even_games = 오프닝마다 양쪽으로 한 번씩 두므로 게임 수가 짝수여야 해요(--games).
order_unknown_entrant = '{ $typed }'은(는) 접속자도 계정도 computer:1~5도 아니에요.
order_entrant_banned = { $name } 님은 이용 정지 상태예요.
order_not_entered = '{ $typed }'은(는) 참가자가 아니에요.
order_too_few_entrants = 참가자가 두 명은 있어야 하는데 지금 { $entrants }명이에요.
order_too_many_rounds = { $rounds }라운드를 하기에는 상대가 { $opponents }명뿐이에요.
order_too_many_games = 게임이 { $games }개가 되는데, 한 대회에는 { $most }개까지예요.
order_already_started = 그 대회는 이미 시작했어요.
order_not_started = 그 대회는 아직 시작하지 않았어요.
order_not_paused = 그 대회는 일시 정지 상태가 아니에요.
order_tournament_finished = 그 대회는 끝났어요.
order_still_running = 그 대회는 진행 중이에요. 먼저 끝내 주세요.
order_no_pairing = { $name } 님은 { $round }라운드에 상대가 없어요.
order_knockout_draw = 토너먼트의 대진에는 승자가 있어야 해요.
order_next_round_begun = 승자가 이미 다음 라운드를 시작해서 바꿀 수 없어요.


## A group's notice and question

group_notice = 우리 반 알림: { $text }
group_notice_gone = 우리 반 알림이 없어졌어요.
not_your_group = 다른 진행자의 그룹이에요.
no_vote = 지금은 투표할 수 있는 우리 반 질문이 없어요.
bad_vote = 여기에는 둘 수 없어요. '질문'을 입력하면 판이 보여요.
question_none = 지금은 우리 반 질문이 없어요.
question_closed = 우리 반 질문이 끝났어요.
question_reminder = { $is_open ->
    [yes] 우리 반 질문이 있어요. '질문'을 입력하면 보여요.
   *[no] 우리 반 투표가 끝났어요. '질문'을 입력하면 결과가 보여요.
}
question_asked = 우리 반 질문: { $mark } 차례예요. 어디에 둘까요?
question_revealed = 우리 반 투표와 { $mark }의 각 수의 결과:
question_over = 게임은 이렇게 끝나요.
question_how_to_vote = '투표'와 둘 곳의 번호를 입력하세요.
question_voted = { $is_open ->
    [yes] { $place }에 투표했어요. 아직 바꿀 수 있어요.
   *[no] { $place }에 투표했어요.
}
answer_votes = { $count }표.
answer_wins = 이겨요.
answer_draws = 비겨요.
answer_loses = 져요.
answer_lesson = { $is_missed ->
    [yes] { $moves }수 승리를 놓쳐요: { $theme }.
   *[no] 상대에게 { $moves }수 승리를 내줘요: { $theme }.
}
screen_question_title = Parlor · 우리 반 질문 · { $game }
screen_side_to_move = 다음 수에 투표하세요: { $mark }
keys_question = 방향키나 클릭으로 고르기 · Enter 투표 · Tab 버튼
usage_question = 질문
help_question = 우리 반 질문 보기
usage_vote = 투표 번호
help_vote = 우리 반 질문에서 둘 곳에 투표하기

## Reviews

nothing_to_review = 아직 끝낸 게임이 없어요.
no_review = 주사위 경주에는 선택이 없어서 복기할 것도 없어요.
no_such_position = 그 게임은 그만큼 길지 않았어요.
damaged_game = 그 게임에 저장된 수가 규칙에 맞지 않아요.
usage_review = 복기 [번호]
help_review = 마지막 게임이나 그 번호의 게임에서 실수 찾기
usage_tournaments = 대회
help_tournaments = 대회 목록 보기
usage_join = 참가 이름
help_join = 대회에 참가하기
usage_withdraw = 참가 취소
help_withdraw = 대회 참가 취소하기
usage_standings = 순위표 [이름]
help_standings = 대회 참가자와 순위 보기
usage_pairings = 대진 [라운드 N]
help_pairings = 대회 대진 보기
request_review = 저장된 게임이나 마지막 게임의 모든 수 판정하기
request_review_position = 게임의 한 시점에서 둘 수 있었던 모든 수 판정하기
review_progress = 복기하는 중이에요. { $moves }수 중 { $proven }수를 확인했어요.
review_heading = { $game } 복기, { $moves }수.
review_stored_heading = 게임 { $number } 복기: { $game }, { $moves }수.
review_first_wins = 둘 다 완벽하게 두면 먼저 두는 사람이 이겨요.
review_start_is_even = 둘 다 완벽하게 두면 비겨요.
review_second_wins = 둘 다 완벽하게 두면 먼저 두는 사람이 져요.
review_no_moves = 그 게임에는 둔 수가 없어서 복기할 것이 없어요.
review_no_mistakes = 아무도 실수하지 않았어요.
review_mistakes = 승부의 흐름을 바꾼 수예요:
review_win_to_draw = 이길 판이 비길 판이 됐어요. { $better }이(가) 나았어요.
review_win_to_loss = 이길 판이 질 판이 됐어요. { $better }이(가) 나았어요.
review_draw_to_loss = 비길 판이 질 판이 됐어요. { $better }이(가) 나았어요.
review_deciding_move = { $number }번째 수가 승부를 갈랐어요. 그 직전의 판이에요:
review_last_mistake = { $number }번째 수가 마지막 실수였어요. 그 직전의 판이에요:
review_would_have_won = { $better }에 뒀다면 이길 수 있었어요.
review_would_have_held = { $better }에 뒀다면 비길 수 있었어요.
review_stood_to_win = 게임이 멈췄을 때는 { -player }이길 판이었어요.
review_stood_even = 게임이 멈췄을 때는 비길 판이었어요.
review_lesson = { $is_before ->
    [yes] { $number }번째 수에서 배울 점이 있어요. 그 직전의 판이에요:
   *[no] { $number }번째 수에서 배울 점이 있어요. 그 직후의 판이에요:
}
review_lessons = 이 수들에서도 배울 점이 있어요:
review_lesson_row = { $is_missed ->
    [yes] { $depth }수 만에 이길 기회를 놓쳤어요({ $theme }). { $better }이(가) 나았어요.
   *[no] { $depth }수 만에 이길 기회를 줬어요({ $theme }). { $better }이(가) 나았어요.
}
nameless_player = 플레이어 { $number }
theme_four = 줄 완성
theme_block = 막기
theme_under = 밑에 두지 않기
theme_open_three = 열린 셋
theme_fork = 양수겸장
theme_stack = 위아래 위협
theme_zugzwang = 둘 곳 없음
theme_attack = 연속 공격
pattern_line = 이기는 줄
pattern_open_three = 양쪽 끝이 열린 셋
pattern_fork = 한꺼번에 두 곳을 노리는 위협
pattern_stack = 위아래로 겹친 두 위협
pattern_zugzwang = 안전하게 둘 곳이 없는 함정
pattern_attack = 계속 이어지는 위협
lesson_missed = { $name }은(는) { $pattern }을(를) 만들 수 있었어요.
lesson_allowed = 이 수 때문에 { $other }이(가) { $pattern }을(를) 만들 수 있게 됐어요.
lesson_stacked = { $other }의 돌 세 개가 여기에 쌓여 있었어요.
lesson_unblocked = { $other }은(는) 하나만 더 두면 이 줄을 완성할 수 있었어요.
lesson_under = { $name }이(가) { $other }에게 필요한 칸 바로 밑에 뒀어요.
lesson_wins = { $depth ->
    [1] { $better }에 뒀다면 바로 이겼어요.
   *[other] { $better }에 뒀다면 { $depth }수 만에 이겼어요.
}
lesson_stops = { $saves ->
    [yes] { $better }에 뒀다면 그것을 막고 지지 않을 수 있었어요.
   *[no] { $better }에 뒀다면 그것을 막을 수 있었어요.
}
lesson_line = 이기는 순서: { $line }.


## Puzzles, the course and homework

topic_learning = 배우기
usage_learn = 배우기 [단계]
help_learn = 짧은 강좌와 나의 진도 보기
usage_puzzle = 퍼즐 [주제|번호|오늘|실수]
help_puzzle = 가장 좋은 수 찾기
usage_homework = 숙제
help_homework = 내 숙제 보기
request_learn = 강좌와 나의 진도 받기
request_puzzle = 퍼즐 받기. `move`로 답해요
-themes = four, block, under, open-three, fork, stack, zugzwang, attack
-own_themes = 완성, 막기, 아래, 열린셋, 양수겸장, 쌓기, 추크츠방, 공격
puzzle_choices =
    주제: { -own_themes }.
    '퍼즐' 뒤에 다음, 다시, 숙제, 틱택토도 쓸 수 있어요.
menu_learn = 배우기
menu_daily = 오늘의 퍼즐
button_again = 다시 풀기
button_next_puzzle = 다음 퍼즐
learn_meanwhile = 기다리는 동안 '배우기'나 '퍼즐 오늘'을 입력해 보세요.
cancelled_puzzle = 퍼즐을 그만뒀어요.

puzzle_number = 퍼즐 { $number }
puzzle_own = 내 게임에서 나온 문제
puzzle_of_homework = 퍼즐 { $number }, 숙제 { $name }: { $count }개 중 { $done }개 완료
puzzle_task = { $wins ->
    [yes] { $moves ->
        [1] 이번 수로 이기세요.
       *[other] 상대가 어떻게 두든 { $moves }수 안에 이기세요.
    }
   *[no] { $moves ->
        [1] 조심하세요. 상대가 다음 수에 이기지 못하게 하세요.
       *[other] 조심하세요. 상대가 { $moves }수 안에 이기지 못하게 하세요.
    }
}
puzzle_is_open = 퍼즐이 기다려요. 둘 곳({ $places })이나 '취소'를 입력하세요.
puzzle_behind_question = 퍼즐이 기다려요. '판'을 입력하면 돌아가요.
puzzle_is_over = 그 퍼즐은 끝났어요. '다시'나 '다음'을 입력하세요.
puzzle_go_on = 맞았어요. 계속하세요.
puzzle_solved = { $wins ->
    [yes] 풀었어요. 이겼어요.
   *[no] 풀었어요. 위험을 막았어요.
}
puzzle_outcome = { $is_solved ->
    [yes] 풀었어요!
   *[no] 이 수가 아니에요
}
puzzle_loses = 그렇게 두면 상대가 { $place }에 두고 이겨요.
puzzle_escapes = 그렇게 두면 상대가 { $place }에 두고 빠져나가요.
puzzle_no_win = 그 수로는 이기지 못해요.
puzzle_line = 그다음:
puzzle_solution = 정답은 { $place }이에요(예요).
puzzle_theme = 주제: { $theme }.
puzzle_theme_and_rating = 주제: { $theme }. 퍼즐 점수가 { $before }에서 { $after }(으)로 바뀌어요.
puzzle_series_ended = 마지막 문제였어요. 잘했어요.
how_to_go_on = { $is_solved ->
    [yes] '퍼즐 다음'을 입력하면 계속해요.
   *[no] '퍼즐 다시'로 한 번 더 풀거나 '퍼즐 다음'을 입력하세요.
}
no_such_puzzle = 그런 퍼즐은 없어요. 번호는 1부터 { $last }까지예요.
no_such_theme =
    그런 주제는 없어요. 주제는 다음과 같아요:
    { -themes }.
no_puzzle_of_that_name = 그런 주제나 퍼즐은 없어요.
no_such_step = 강좌는 1단계부터 { $last }단계까지예요.
no_mistakes = 다시 풀 실수가 없어요. 게임을 하고 다시 오세요.
progress_not_saved = 서버가 저장할 수 없어서 진도가 저장되지 않았어요.
progress_not_kept = 손님의 진도는 나가면 사라져요. 계정이 있으면 남아요.
puzzle_standing = 푼 퍼즐: { $solved }개. 퍼즐 점수: { $rating }.
daily_puzzle = { $is_solved ->
    [yes] 오늘의 퍼즐을 풀었어요. '퍼즐'을 입력하면 더 풀 수 있어요.
   *[no] 오늘의 퍼즐이 기다려요. '퍼즐 오늘'을 입력하세요.
}
levels_beaten = { $game }, 도움 없이 이긴 레벨:

course_overview = 강좌의 단계와 단계마다 푼 퍼즐:
how_to_learn = '배우기 { $step }'을(를) 입력하면 다음 단계를 시작해요.
course_heading = { $steps }단계 중 { $step }단계: { $title }
course_picture = 그림에서 나는 { $mark }이고, 표시한 자리는 [ ] 안에 있어요. 이제 해 보세요.
course_title = { $step ->
    [1] 돌 떨어뜨리기
    [2] 네 개 잇기
    [3] 막기
    [4] 위를 보기
    [5] 열린 셋
    [6] 양수겸장
    [7] 위아래로 노리기
   *[8] 추크츠방
}
course_text = { $step ->
    [1] 열을 고르면 돌이 가장 아래 빈자리로 떨어져요. 내 돌 네 개를 위로 쌓으면 이겨요.
    [2] 옆으로 네 개, 비스듬히 네 개를 이어도 이겨요. 두기 전에 이길 수 있는지 먼저 보세요.
    [3] 상대 돌 세 개가 이어져 있으면 네 번째 돌로 상대가 이겨요. 그 자리에 내 돌을 먼저 두세요.
    [4] 마지막 돌은 실수예요. 이제 상대가 표시한 자리에 두고 이기니, 그런 자리 바로 아래에는 두지 마세요.
    [5] 양쪽 끝이 비도록 세 개를 이으세요. 상대는 한쪽만 막을 수 있고, 나는 다른 쪽에서 이겨요.
    [6] 마지막 돌로 이길 자리가 한꺼번에 두 곳 생겼어요. 상대는 그중 한 곳만 막을 수 있어요.
    [7] 이길 자리 두 곳이 위아래로 붙어 있어요. 상대가 아래를 막으면 그 위에 두고 이겨요.
   *[8] 차례는 건너뛸 수 없어요. 상대가 내가 이길 자리 바로 아래에만 둘 수 있게 하고, 그 위에 두세요.
}

homework_progress = 숙제 { $name }: { $count }개 중 { $done }개 완료
homework_due = { $date }까지
how_to_do_homework = '퍼즐 숙제'를 입력하면 숙제를 이어서 해요.
no_homework = 해야 할 숙제가 없어요.
no_such_homework = 그런 이름의 숙제는 없어요.
homework_finished = 그 숙제는 다 했어요.
order_bad_theme = 주제는 { -themes } 중 하나예요: '{ $typed }'
order_bad_homework_name = 숙제 이름은 1자에서 { $most }자까지예요.
order_too_much_homework = 한 그룹의 숙제는 { $most }개까지예요. 지난 숙제를 먼저 삭제하세요.
order_homework_exists = 그 이름의 숙제는 주제가 { $theme }이에요(예요). 다른 이름을 고르거나 먼저 삭제하세요.


## Typed input that is no command

still_here = Parlor는 여기 있어요.
line_too_long = 줄이 너무 길어서({ $most }바이트 초과) 버렸어요.
line_not_utf8 = UTF-8이 아닌 줄이에요. 터미널을 UTF-8로 설정하거나 A-Z만 쓰세요.
line_mangled = 텔넷 프로그램이 글자 하나를 빠뜨렸어요. 다시 입력해 주세요.
password_shows = 이 텔넷 프로그램은 비밀번호를 가리지 않아요. 보는 사람이 없는지 확인하세요.
unknown_command = 모르는 명령어예요. '도움말'을 입력하면 명령어를 볼 수 있어요.
unknown_command_nearest = 모르는 명령어예요. 가장 비슷한 것은 '{ $usage }'이에요(예요).
did_you_mean = 혹시 '{ $usage }'을(를) 입력하려고 했나요?
how_to_talk = 채팅하려면 앞에 '말'을 쓰고 한 칸 띄우세요. 다른 명령어는 '도움말'에 있어요.
command_usage = 그 명령어는 '{ $usage }'처럼 써요.
related_command = '{ $usage }'도 있어요.
game_choices = 고를 수 있는 게임: { $games }.
terms_choices = 조건도 붙일 수 있어요: 3+2 또는 10s/수, 친선, 선공, 후공, 무작위, 오프닝 4453.
level_choices = 레벨은 { $first }부터 { $last }까지예요.


## Help on the telnet ports

help_heading = 명령어:
help_more = 그 밖의 명령어 (설명은 '도움말 명령어'):
help_topic = { $title }:
topic_opponents = 상대 찾기
topic_links = 링크
topic_talk = 대화
topic_tournaments = 대회
topic_results = 결과
topic_settings = 설정
help_before_start = 이름을 정한 뒤 다른 사람의 이름을 입력하면 초대해요. '목록'에 이름이 나와요.
help_talk_needs_say = 채팅은 '말'로 시작하세요. '종료'만 입력하면 나가게 되고 게임에서 져요.
usage_bare_name = 이름
help_bare_name = 그 사람 초대하기

usage_yes = 네
help_yes = 수락하기 (y도 돼요)
usage_no = 아니요
help_no = 거절하기 (n도 돼요)
usage_start = 시작
help_start = 이름을 정하고 시작하기
usage_go = 출발
help_go = 두 명 이상 모이면 경주 시작하기
usage_roll = 굴리기
help_roll = 주사위 굴리기 (y도 돼요)
usage_board = 판
help_board = 판 다시 보기
usage_hint = 힌트
help_hint = 가장 좋은 수 물어보기
usage_clock = 시계
help_clock = 남은 시간 보기
usage_draw = 무승부
help_draw = 무승부를 제안하거나 수락하기
usage_takeback = 무르기
help_takeback = 무르기를 요청하거나 수락하기 (랭킹전 제외)
usage_refuse_draw = 무승부 거절
help_refuse_draw = 무승부 제안을 거절하기
usage_refuse_takeback = 무르기 거절
help_refuse_takeback = 무르기 요청을 거절하기
usage_abort = 무효
help_abort = 둘 다 두기 전에 게임을 무효로 하기
usage_resign = 기권
help_resign = 이 게임 포기하기
usage_rematch = 재대결
help_rematch = 같은 상대와 한 판 더 하기
usage_cancel = 취소
help_cancel = 대기, 초대, 관전 그만두기
usage_play = 플레이 [게임] [조건]
help_play = 하고 싶은 사람 아무나와 게임하기
usage_play_computer = 컴퓨터 [레벨] [게임]
help_play_computer = 레벨 1~5. '후공'을 붙이면 컴퓨터가 먼저 둬요
usage_wait = 대기 [게임] [조건]
help_wait = 초대 기다리기
usage_invite = 초대 이름
help_invite = 대기 중인 사람 초대하기
usage_challenge = 도전 이름 [게임] [조건]
help_challenge = 누구에게나 신청하기 (대답은 '수락', '거절')
usage_accept = 수락 [이름]
help_accept = 도전 수락하기
usage_decline = 거절 [이름]
help_decline = 도전 거절하기
usage_link = 링크 [게임] [조건]
help_link = 친구가 '열기'로 쓸 코드 만들기
usage_open_link = 열기 코드
help_open_link = 링크를 보낸 사람과 게임하기
help_cancel_puzzle = 퍼즐 그만두기
usage_cancel_link = 링크 취소 [코드]
help_cancel_link = 내 링크를 모두 또는 하나 취소하기
usage_list = 목록 [게임]
help_list = 게임할 수 있는 사람 보기
usage_show_players = 접속자 [페이지|이름]
help_show_players = 모두 보기, 또는 이름으로 찾기
usage_show_games = 게임 목록 [페이지]
help_show_games = 진행 중인 게임 보기
usage_watch = 관전 이름
help_watch = 그 사람의 게임 구경하기
usage_say = 말 내용
help_say = 내 게임에, 게임 중이 아니면 로비에 말하기
usage_shout = 외치기 내용
help_shout = 게임이 끝난 직후에도 로비에 말하기
usage_tell = 귓속말 이름: 내용
help_tell = 한 사람에게만 말하기
usage_ignore = 차단 [이름]
help_ignore = 그 사람의 말 숨기기 ('차단 해제'로 풀어요)
usage_unignore = 차단 해제 이름
help_unignore = 그 사람의 말 다시 보기
usage_register = 가입
help_register = 이름, 게임, 레이팅 보관하기
usage_password = 비밀번호
help_password = 비밀번호 바꾸기
usage_unregister = 탈퇴
help_unregister = 계정 삭제하기
usage_top = 랭킹 [게임] [페이지]
usage_top_group = 랭킹 [게임] 그룹 그룹이름 [페이지 번호]
help_top = 랭킹 보기
usage_history = 기록 [이름] [페이지]
help_history = 지난 게임 보기
usage_replay = 다시보기 번호
help_replay = 저장된 게임을 한 수씩 보기
usage_screen = 전체화면 [끄기]
help_screen = 방향키와 마우스로 크게 보며 하기
usage_style = 스타일 컬러|단순|클래식
help_style = 판 모양 바꾸기
usage_language = 언어 { -tags }
help_language = 언어 바꾸기
usage_rules = 규칙 [게임]
help_rules = 게임 방법 보기
usage_help = 도움말 [명령어]
help_help = 명령어 목록과 설명 (영어 명령어도 돼요)
usage_exit = 종료
help_exit = 나가기


## JSON

request_hello = 입장, 로그인 또는 다시 접속하기
request_setup = 설정 링크의 비밀 값으로 첫 진행자 되기
request_make_password = 가입에 쓸 무작위 비밀번호 받기
request_language = 안내 언어를 바꾸거나 확인하기
request_play = 하고 싶은 사람 아무나와 게임하기
request_play_computer = 컴퓨터와 게임하기, 레벨 1~5
request_wait = 초대 기다리기
request_invite = 대기 중인 사람 초대하기
request_challenge = 누구에게나 게임 신청하기
request_create_link = 친구가 열 수 있는 코드 만들기
request_accept = 수락하기
request_decline = 거절하기
request_rematch = 재대결에 찬성하기
request_go = 주사위 테이블 시작하기
request_move = legal_moves 중 하나 두기
request_roll = 경주에서 주사위 굴리기
request_hint = 컴퓨터와 게임할 때 가장 좋은 수 물어보기
request_resign = 기권하기
request_board = 현재 판 다시 받기
request_players = 접속자 목록 받기
request_partners = 게임을 기다리는 사람 목록 받기
request_games = 진행 중인 게임 목록 받기
request_watch = 게임 관전하기
request_resume_watching = 그 게임을 다시 관전하거나 결과 받기
request_who = 이 플레이어들과 그 게임 찾아보기
request_follow_lobby = 로비가 바뀔 때마다 받기
request_unfollow_lobby = 로비 그만 받기
request_say = 내 게임이나 로비에 말하기
request_ignore = 한 사람을 차단하거나 차단 목록 받기
request_unignore = 차단 풀기
request_stay_logged_in = 비밀번호 없이 로그인하는 토큰 받기
request_end_login_token = 그 토큰을 못 쓰게 하기
request_register = 이름, 게임, 레이팅 보관하기
request_ladder = 랭킹 받기
request_follow_tournament = 대회 순위표를 지금, 그리고 바뀔 때마다 받기
request_unfollow_tournament = 대회 소식 그만 받기
request_boards = 대회에서 진행 중인 게임 몇 개 받기
request_qr_code = 글을 QR 코드로 받기
request_history = 계정의 게임 목록 받기
request_ratings = 계정의 레이팅 변화 받기
request_replay = 저장된 게임 받기
request_rules = 게임 설명 받기
request_help = 지금 보낼 수 있는 요청 보기
request_ping = pong 받기
request_bye = 나가기

json_too_long = 메시지가 너무 길어요. { $most }바이트까지 보낼 수 있어요.
json_not_utf8 = UTF-8이 아닌 메시지예요.
json_invalid = 올바른 JSON이 아니에요. { $column }번째 열을 확인하세요.
json_not_an_object = 메시지는 'type' 필드가 있는 JSON 객체여야 해요.
json_unknown_type = 그런 타입은 없어요. 'help' 타입으로 목록을 볼 수 있어요.
json_near_miss = '{ $typed }' 필드는 알 수 없어서 무시했어요. 가장 비슷한 필드: '{ $meant }'.
json_unknown_type_nearest = 그런 타입은 없어요. 가장 비슷한 타입: '{ $nearest }'.
json_missing_field = '{ $field }' 필드가 없어요.
json_not_a_string = '{ $field }' 필드는 문자열이어야 해요.
json_not_a_flag = '{ $field }' 필드는 true 또는 false여야 해요.
json_not_a_number = '{ $field }' 필드는 정수여야 해요.
json_not_a_clock = '{ $field }' 필드는 0 이상의 정수 base_millis와 increment_millis가 있는 객체여야 해요.
json_not_moves = '{ $field }' 필드는 수의 배열이어야 해요.
json_not_a_choice = '{ $field }' 필드는 { $choices }, { $last } 중 하나여야 해요.


## The body of an HTTP error

http_bad_method = Parlor: GET과 HEAD만 처리할 수 있어요.
http_not_found = Parlor: 그런 페이지는 없어요.
http_other_origin = Parlor: Origin이 Host와 달라요. 프록시는 Host 헤더를 그대로 전달해야 해요.
http_unknown_host = 이 서버는 접속에 사용한 이름을 알지 못합니다. IP 주소로 접속하거나, 운영자에게 --host-name으로 실행해 달라고 하세요.
http_timed_out = Parlor: 요청이 시간 안에 도착하지 않았어요.
http_banned = Parlor: 이용이 정지된 주소예요.
http_address_full = Parlor: 이 주소에서는 더 접속할 수 없어요.
http_server_full = Parlor: 서버가 가득 찼어요.
http_shutdown = Parlor: 서버를 종료하는 중이에요.
http_not_http = Parlor: 이 포트는 HTTP/1을 쓰는데, HTTP/1 요청이 아니에요.
http_bad_header = Parlor: 요청 헤더의 형식이 잘못됐어요.
http_no_host = Parlor: HTTP/1.1 요청에는 Host 헤더가 있어야 해요.
http_too_large = Parlor: 요청 헤더가 너무 크거나 많아요.
http_not_an_upgrade = Parlor: WebSocket에는 Upgrade와 Connection 헤더가 있는 HTTP/1.1 GET이 필요해요.
http_bad_websocket_key = Parlor: Sec-WebSocket-Key는 base64로 쓴 16바이트여야 해요.
http_websocket_version = Parlor: Sec-WebSocket-Version은 13이어야 해요.


## Why a WebSocket is closed

websocket_unmasked = 클라이언트는 프레임을 마스킹해야 해요
websocket_reserved = 프레임이 예약된 비트나 opcode를 써요
websocket_binary = 텍스트 메시지만 처리할 수 있어요
websocket_not_utf8 = 텍스트가 UTF-8이 아니에요
websocket_too_long = 메시지가 너무 길어요
websocket_bad_fragment = 조각의 순서가 잘못됐어요
websocket_bad_control_frame = 제어 프레임이 나뉘었거나 너무 길어요
websocket_bad_close_code = 종료 코드가 올바르지 않아요


## The dice port, once its client has asked for this language in place of the original's Korean

race_greeting =
    주사위 경주에 온 것을 환영해요. { $goal }번 칸에 먼저 도착하면 이겨요.
    점프 칸: { $jumps }
    후퇴 칸: { $backs }
    무인도: { $islands }
    참가자: { $racers }
race_racer = { $name } ({ $square }번 칸)
race_plain = { -player }{ $square }번 칸에 왔어요.
race_jump = 점프!! { -player }{ $die }칸 더 가서 { $square }번 칸에 왔어요.
race_back = 후퇴!! { -player }{ $die }칸 물러나 { $square }번 칸에 왔어요.
race_island =
    { race_plain }
    무인도라서 다음에는 한 번 쉬어요.
race_rested = { rested }
race_you_caught = 플레이어 { $name } 님의 말을 잡아 출발점으로 돌려보냈어요.
race_caught_by = 플레이어 { $name } 님에게 잡혀서 출발점으로 돌아가요.
race_bad_die = 주사위 눈은 1~6이라서 { $byte }은(는) 안 돼요. 움직이지 않았어요.
race_name_not_a_frame = 이름이 너무 길거나 writeUTF 프레임이 아니에요. 이 포트는 텔넷용이 아니니 'parlor dice'를 쓰세요.
race_name_not_utf8 = 이름이 올바른 UTF-8이 아니에요.


## The client `parlor dice`, in the 합니다체 of the original's lines between which these stand

client_ask_name = 이름을 입력하세요.
client_keys = 주사위를 굴리려면 y, 나가려면 n을 입력하세요.
client_rolled = 주사위: { $die }.
client_won = 이겼습니다!
client_lost = 졌습니다. 다른 참가자가 먼저 도착했습니다.
client_left = 경주에서 나왔습니다.
client_refused = 서버가 참가를 거절했습니다
client_server_gone = 서버가 연결을 끊었습니다
client_server_silent = 서버가 응답하지 않습니다
client_not_a_race = 주사위 경주 포트가 아닙니다


## The page

page-too-old = 이 브라우저는 Parlor를 쓰기에 너무 오래되었거나 자바스크립트가 꺼져 있어요. Safari 14, Chrome 86, Firefox 79 이상이 필요해요.
page-loading = 잠시만요…
page-not-loaded = 불러오지 못했어요
page-try-again = 다시 시도
page-offline = 연결이 끊겼어요. 다시 연결하는 중…
page-not-sent = 서버에 연결할 수 없어요. 잠시 뒤에 다시 시도해 주세요.
page-close = 닫기
page-cancel = 취소
page-yes = 네
page-no = 아니요
page-back = 뒤로
page-next = 다음
page-previous = 이전
page-and = { $others } 및 { $last }
page-sound = 소리
page-help = 도움말
page-language = 언어
page-play = 플레이
page-game = { $game ->
    [connect-four] { connect_four_title }
    [tic-tac-toe] { tic_tac_toe_title }
   *[dice] { dice_title }
}

# Entering.
page-entry-title = 같이 놀아요!
page-entry-detail = 세 가지 게임을 친구나 컴퓨터와 즐겨요. 이름만 있으면 돼요.
page-your-name = 내 이름
page-password = 비밀번호
page-start = 시작
page-log-in = 로그인
page-stay-logged-in = 로그인 유지 (내 기기에서만 쓰세요)
page-welcome-back = { $name } 님, 다시 만나서 반가워요!
page-lapsed = 한동안 자리를 비웠어요. 다시 로그인해 주세요.
page-lapsed-in-game = 너무 오래 자리를 비웠어요. 로그인하면 게임이 어떻게 됐는지 볼 수 있어요.
page-lapsed-password = 계정을 바꾸는 중에 연결이 끊겼어요. 새 비밀번호를 정했다면 그것부터 입력해 보세요.
page-login-ended = 이 기기에서 { $name } 님의 로그인이 끝났어요.
page-has-account = 이 이름에는 계정이 있어요. 비밀번호를 입력하거나 다른 이름을 고르세요.
page-no-account = 이 이름에는 계정이 없어요. 손님으로 들어왔어요.
page-remembers = 이 기기가 { $name } 님을 기억하고 있어요.
page-in-other-tab = { $name } 님이 다른 탭에 들어와 있어요.
page-that-is-me = 저예요
page-forget = 지우기
page-other-tab-title = 다른 탭에서 게임 중이에요
page-other-tab-text = 이 탭에서는 기록, 대회, 진행 도구를 볼 수 있어요. 게임과 채팅은 한 번에 한 탭에서만 할 수 있어요.
page-other-tab-account = 계정은 게임을 하는 탭에서 바꾸세요. 나가면 모든 탭에서 로그아웃되고, 하고 있는 게임에서 지게 돼요.
page-play-here = 여기서 게임하기
page-ended-while-away = 자리를 비운 사이 게임이 끝났어요.

# The lobby.
page-hello = { $name } 님, 안녕하세요!
page-players-here = { $count ->
    [1] 제일 먼저 왔네요. 어떤 게임을 할까요?
   *[other] 지금 { $count }명이 있어요. 어떤 게임을 할까요?
}
page-choose-game = 게임
page-quick-play = 빠른 시작
page-invite-friend = 친구 초대
page-computer-level = 컴퓨터 레벨
page-level-name = { $level ->
    [1] 쉬움
    [2] 보통
    [3] 똑똑함
    [4] 어려움
   *[5] 완벽
}
page-play-computer = 컴퓨터와 하기
page-searching = 상대를 찾는 중…
page-search-ended = 게임 찾기가 끝났어요.
page-starts-by-itself = 같은 게임을 원하는 사람이 오면 바로 시작해요.
page-race-needs-two = 누군가 오면 시작할 수 있어요.
page-send-link = 친구에게 이 링크를 보내세요
page-starts-when-opened = 친구가 링크를 열면 게임이 시작돼요.
page-keep-link = 링크는 두고 돌아가기
page-own-links = 내 링크
page-withdraw-link = 취소하기
page-no-links = 열려 있는 링크가 없어요.
page-link-opened = { $count ->
    [1] { $name } 님이 링크를 열고 기다리고 있어요.
   *[other] { $name } 모두 링크를 열고 기다리고 있어요.
}
page-link-in-game = 아직 게임 중이에요. 게임을 끝내고 링크를 다시 열어 주세요.
page-link-dead = 더는 쓸 수 없는 링크예요. 링크는 30분 동안, 한 게임에만 쓸 수 있어요.
page-waiting-for = { $name } 님을 기다리는 중…
page-host-is = { $reason ->
    [away] 친구가 잠시 자리를 비웠어요. 돌아오면 시작해요.
   *[busy] 친구가 지금 바빠요. 끝나면 시작해요.
}
page-waits-too = { $name } 님도 기다리고 있어요: { $terms }
page-play-name = { $name } 님과 하기
page-link = 친구에게 보낼 링크
page-copy-link = 링크 복사
page-link-copied = 링크를 복사했어요. 이제 친구에게 보내세요!
page-copy-yourself = 링크를 선택했어요. 복사해서 친구에게 보내세요.
page-at-table = 테이블에 { $count }명
page-start-race = 경주 시작
page-you-invited = { $name } 님을 초대했어요
page-awaiting-answer = 대답을 기다리는 중…
page-invites-you = { $name } 님이 초대했어요
page-invites-you-later = { $name } 님이 초대했어요. 이 게임이 끝나면 대답할 수 있어요.
page-invitation-closed = { $reason ->
    [declined] { $name } 님이 거절했어요.
    [expired] { $name } 님이 대답하지 않았어요.
    [withdrawn] { $name } 님에게 보낸 초대를 취소했어요.
    [busy] { $name } 님이 다른 게임을 시작했어요.
   *[left] { $name } 님이 나갔어요.
}
page-invitation-gone = { $name } 님의 초대가 끝났어요.
page-terms = 시계와 옵션
page-time = 시간
page-timing = { $timing ->
    [clock] 각자 시계
    [move] 한 수 제한
   *[none] 시계 없음
}
page-usual-clocks = 자주 쓰는 시간
page-move-limit = 사람과 둘 때는 한 수에 { $length }보다 오래 걸리면 져요.
page-time-field = { $term ->
    [base] 각자 시간(분)
    [increment] 추가 시간(초)
   *[move] 한 수 제한 시간(초)
}
page-bad-time = { $term ->
    [base] 각자 몇 분씩 할까요? 3이나 1:30처럼 적어 주세요.
    [increment] 한 수마다 몇 초를 더할까요? 2나 0처럼 적어 주세요.
   *[move] 한 수에 몇 초까지 쓸까요? 1 이상을 적어 주세요.
}
page-time-too-long = 너무 길어요. { $length }까지만 돼요.
page-who-begins = 누가 먼저 둘까요?
page-beginner = { $first ->
    [me] 나
    [you] 상대
    [random] 무작위
   *[any] 아무나
}
page-just-for-fun = 친선전: 레이팅에 반영되지 않아요
page-opening = { $game ->
    [tic-tac-toe] 이 칸들을 둔 뒤부터 시작 (예: 51)
   *[connect-four] 이 열들을 둔 뒤부터 시작 (예: 4453)
}
page-opening-digits = 처음 둘 수는 1부터 { $most }까지의 숫자로만 적어 주세요.
page-opening-full = { $game ->
    [tic-tac-toe] { $digit }번 칸에는 한 번만 둘 수 있어요.
   *[connect-four] { $digit }열에는 여섯 개까지만 들어가요.
}
page-opening-ends = 이대로 두면 게임이 벌써 끝나요. 몇 수를 빼 주세요.
page-done = 완료
page-clock-of = { $seconds ->
    [0] 각자 { $minutes }분
   *[other] { $minutes }분 + { $seconds }초
}
page-limit-of = 한 수에 { $seconds }초
page-rated = { $rated ->
    [yes] 랭킹전
   *[no] 친선전
}
page-first = { $first ->
    [me] 내가 선공
    [you] 내가 후공
   *[random] 선공은 무작위
}
page-opening-of = 오프닝 { $moves }

# Who is here.
page-who-is-here = 지금 있는 사람
page-players = 접속자 ({ $count })
page-games = 게임 ({ $count })
page-search = 사람 찾기
page-nobody-found = 그런 이름을 가진 사람은 여기 없어요.
page-list-empty = { $list ->
    [games] 아직 게임하는 사람이 없어요. 먼저 시작해 보세요!
   *[players] 아직 다른 사람이 없어요. 친구를 초대해 보세요!
}
page-show-all = 모두 보기
page-status = { $status ->
    [waiting] { $game } 대기 중
    [playing] { $game } 하는 중
   *[online] 접속 중
}
page-has-left = 나갔어요
page-running = { $watchers ->
    [0] { $game }
   *[other] { $game } · 관전 { $watchers }명
}
page-invite = 초대
page-invite-name = { $name } 님 초대
page-watch = 관전
page-watch-name = { $name } 님 관전
page-not-playing = { $name } 님은 게임 중이 아니에요
page-score = { $wins }승 { $losses }패 { $draws }무
page-write-to = 귓속말 보내기
page-ignore = 차단
page-stop-ignoring = 차단 해제
page-past-games = 지난 게임

# Talk.
page-chat = 채팅
page-thread = { $where ->
    [lobby] 모두
    [earlier] 지난 게임
   *[game] 이 게임
}
page-message = 메시지
page-send = 보내기
page-to-all = { $where ->
    [lobby] 모두에게 쓰기
    [watchers] 관전자에게 쓰기
   *[game] 이 게임에 쓰기
}
page-only-to = { $name } 님만 볼 수 있어요
page-watchers-only = 관전자만 볼 수 있고, 플레이어는 볼 수 없어요.
page-not-heard = { $where ->
    [lobby] 게임 중에는 로비에 말할 수 없어요.
   *[game] 이 게임의 채팅은 끝났어요.
}
page-namesake = 이름만 같은 다른 { $name } 님일 수 있어요.
page-nothing-said = 아직 아무 말도 없어요. 먼저 인사해 보세요!
page-says = { $name } 님의 말: { $text }
page-talk-logged = 여기서는 귓속말을 포함한 채팅이 기록돼요.
page-report = 신고하기
page-report-text = 이 사람에게서 받은 최근 채팅을 진행자에게 보여 줘요.

# A game. The name may be the computer's, and so has no 님.
page-your-turn = 내 차례
page-resting = 한 번 쉬어요. 굴리기를 눌러 넘기세요.
page-to-move = { $name } 차례
page-race-is-on = 경주 중
page-game-over = 게임 끝
page-offer = { $what ->
    [draw] 무승부 제안
   *[takeback] 무르기
}
page-offer-sent = { $what ->
    [draw] 무승부를 제안했어요.
   *[takeback] 무르기를 부탁했어요.
}
page-offer-received = { $what ->
    [draw] { $name } 님이 무승부를 제안해요.
   *[takeback] { $name } 님이 한 수 물러 달래요.
}
page-offer-declined = { $what ->
    [draw] 무승부 없이 게임을 계속해요.
   *[takeback] 무르지 않고 게임을 계속해요.
}
page-taken-back = 수를 물렀어요.
page-abort = 승패 없이 무효로 하기
page-you = 나
page-left = 나감
page-away = 자리 비움
page-on-square = { $square }번 칸
page-place = { $place ->
    [1] 🥇 1등
    [2] 🥈 2등
    [3] 🥉 3등
   *[other] { $place }등
}
page-column = { $move }열
page-cell = { $move ->
    [0] 왼쪽 위
    [1] 가운데 위
    [2] 오른쪽 위
    [3] 왼쪽 가운데
    [4] 한가운데
    [5] 오른쪽 가운데
    [6] 왼쪽 아래
    [7] 가운데 아래
   *[8] 오른쪽 아래
}
page-place-holds = { $count ->
    [0] { $place }: 비어 있음
   *[other] { $place }: { $names }
}
page-played = { $you ->
    [yes] { $place }에 뒀어요.
   *[no] { $name }이(가) { $place }에 뒀어요.
}
page-roll = 굴리기
page-track = 경주로
page-square = { $kind ->
    [jump] { $number }: 로켓
    [back] { $number }: 바나나 껍질
    [island] { $number }: 무인도
    [goal] 도착
   *[plain] { $number }
}
page-die = { $face ->
    [0] 주사위
   *[other] 주사위 눈 { $face }
}
page-you-rolled = { $effect ->
    [rested] 무인도에서 한 번 쉬었어요.
    [finished] { $die }을(를) 굴려 도착했어요!
    [jump] { $die }을(를) 굴려 { $square }번 칸까지 날아갔어요!
    [back] { $die }을(를) 굴렸지만 { $square }번 칸으로 미끄러졌어요.
    [island] { $die }을(를) 굴려 무인도에서 한 번 쉬어요.
   *[plain] { $die }을(를) 굴려 { $square }번 칸으로 갔어요.
}
page-rolled = { $name }이(가) { page-you-rolled }
page-caught = { $count ->
    [1] { $names }은(는) 출발점으로 돌아가요!
   *[other] { $names } 모두 출발점으로 돌아가요!
}
page-you-are-caught = 나는 출발점으로 돌아가요!
page-hint = 힌트
page-thinking = 가장 좋은 수를 찾는 중…
page-hint-is = { $proven ->
    [reason] { $place }에 둬 보세요. { $reason }
    [win] { $place }에 둬 보세요. 이길 수 있어요!
    [draw] { $place }에 둬 보세요. 아직 비길 수 있어요.
    [loss] { $place }에 둬 보세요. 어려워 보이지만 컴퓨터가 실수할지도 몰라요.
   *[guess] { $place }에 둬 보세요. 좋아 보여요.
}
page-time-warning = 서두르세요! 시간이 얼마 없어요.
page-player-away = { $count ->
    [1] { $names } 님의 연결이 끊겼어요. 최대 { $seconds }초 기다려요.
   *[other] { $names } 모두 연결이 끊겼어요. 최대 { $seconds }초 기다려요.
}
page-player-back = { $name } 님이 돌아왔어요.
page-adjourned = 게임 중단
page-adjourned-for = 모두 돌아오면 게임을 이어서 해요. 아직 안 온 사람: { $names }
page-continued = 게임을 이어서 해요.
page-resign = 기권
page-resign-title = 이 게임을 포기할까요?
page-resign-text = 진 것으로 기록돼요.
page-resign-yes = 기권하기
page-keep-playing = 계속하기

# Its end.
page-result = { $result ->
    [win] 이겼어요! 🎉
    [loss] 졌어요
    [draw] 비겼어요
   *[void] 결과 없음
}
page-your-place = { $place ->
    [2] 2등이에요! 🥈
    [3] 3등이에요! 🥉
   *[other] { $place }등이에요
}
page-winner = { $name }이(가) 이겼어요
page-agreed = 두 사람이 합의했어요.
page-abandoned = 게임을 계속할 수 없었어요.
page-you-forfeited = { $reason ->
    [resigned] 기권했어요.
    [aborted] 게임을 무효로 했어요.
    [disconnected] 연결이 끊겼어요.
    [timed_out] 시간을 다 썼어요.
   *[left] 게임에서 나왔어요.
}
page-forfeited = { $reason ->
    [resigned] { $name } 님이 기권했어요.
    [aborted] { $name } 님이 게임을 무효로 했어요.
    [disconnected] { $name } 님의 연결이 끊겼어요.
    [timed_out] { $name } 님이 시간을 다 썼어요.
   *[left] { $name } 님이 게임에서 나갔어요.
}
page-new-rating = 내 레이팅: { $before } → { $after }.
page-to-lobby = 로비
page-play-again = 한 판 더
page-rematch-requested = { $name } 님이 한 판 더 하고 싶대요!
page-rematch-closed = { $reason ->
    [cut] 연결이 끊겨서 재대결이 취소됐어요.
    [expired] 재대결할 수 있는 시간이 지났어요.
    [left] { $name } 님이 나갔어요.
   *[declined] { $name } 님은 그만한대요.
}
page-not-saved = { $what ->
    [game] 게임을 저장하지 못했어요.
   *[account] 바꾼 계정 정보를 저장하지 못했어요.
}
page-not-saved-yet = { $what ->
    [game] 게임이 아직 저장되지 않았어요. 서버가 계속 시도하고 있어요.
   *[account] 바꾼 계정 정보가 아직 저장되지 않았어요. 서버가 계속 시도하고 있어요.
}

# Puzzles, the course and homework.
page-learn = 배우기
page-learn-detail = 1단계부터 시작하거나 퍼즐을 고르세요.
page-the-course = 강좌
page-course-step = { $step }단계: 표시한 자리를 보세요.
page-try-it = 해 보기
page-continue = 계속
page-puzzles = 퍼즐
page-daily = 오늘의 퍼즐
page-puzzle-for-me = 나에게 맞는 퍼즐
page-my-mistakes = 내 실수
page-beaten = 이김
page-your-piece = 내 돌
page-puzzle-side = { $you ->
    [yes] 나
   *[no] 상대
}
page-puzzle-goal = { $goal ->
    [win] { $moves ->
        [1] 지금 이기세요!
       *[other] { $moves }수 안에 이기세요
    }
   *[defend] 막으세요!
}
page-puzzle-rating = 점수 { $rating } ({ $change })
page-next-puzzle = 다음 퍼즐
page-skip = 건너뛰기
page-show-solution = 정답
page-homework = 숙제
page-homework-detail = 한 주제의 퍼즐이에요. 학생이 로그인하면 보여요.
page-no-homework = 이 그룹에는 아직 숙제가 없어요.
page-new-homework = 새 숙제
page-homework-theme = 주제
page-homework-due = 마감일
page-homework-name = 이름 (선택)
page-set-homework = 숙제 내기
page-homework-set = { $group }에 숙제를 냈어요.
page-homework-task = { $theme }, 퍼즐 { $count }개
page-homework-finished = 다 한 학생: { $pupils }명 중 { $finished }명
page-homework-done = 푼 개수
page-first-try = 한 번에 맞힘
page-hardest = 가장 어려웠던 퍼즐
page-missed-by = { $tried }명 중 { $missed }명이 처음에 틀렸어요
page-delete-homework = 숙제 삭제
page-delete-homework-question = 이 숙제를 결과와 함께 삭제할까요?

# Accounts.
page-account-of = 내 계정: { $name }
page-account-guest = 지금은 손님이에요. 가입하면 이름과 게임이 보관되고 랭킹에도 오를 수 있어요.
page-account-kept = 내 이름, 게임, 레이팅이 여기에 보관돼요.
page-account-later = { $is_seated ->
    [yes] 계정은 이 게임이 끝난 뒤에 만들거나 바꿀 수 있어요.
   *[no] 계정은 초대에 대한 대답이 끝난 뒤에 만들거나 바꿀 수 있어요.
}
page-present-password = 지금 비밀번호
page-new-password = 새 비밀번호
page-repeat-password = 새 비밀번호 확인
page-passwords-differ = 두 비밀번호가 달라요.
page-made-password = 계속하기 전에 이 비밀번호를 적어 두세요. 다시 보여 주지 않아요.
page-setup-title = Parlor 설정
page-setup-detail = 먼저 내 계정을 만들고, 이어서 학급 명단과 로그인 카드, 대회를 준비해요.
page-setup-name = 학생들에게 보일 이름
page-setup-submit = 내 계정 만들기
page-register = 가입
page-registered = 계정이 생겼어요! 이제부터 게임이 저장돼요.
page-change-password = 비밀번호 바꾸기
page-password-changed = 비밀번호를 바꿨어요.
page-delete-account = 계정 삭제
page-delete-title = 계정을 삭제할까요?
page-delete-text = 레이팅이 사라지고, 누구나 내 이름을 쓸 수 있게 돼요.
page-unregistered = 계정을 삭제했어요. 이제 손님이에요.
page-outcome-unknown = 연결이 끊겼어요. 다시 연결되면 잘됐는지 알 수 있어요.
page-nothing-changed = 연결이 끊겨서 아무것도 바뀌지 않았어요. 다시 시도해 주세요.
page-bye = 나가기
page-leave-title = 지금 나갈까요?
page-leave-text = 하고 있는 게임에서 지게 돼요.

# An organizer's tools.
page-organize = 진행
page-role = { $organizer ->
    [yes] 이제 진행자예요.
   *[no] 이제 진행자가 아니에요.
}
page-organize-detail = 진행자만 볼 수 있어요. 여기서 한 일은 기록돼요.
page-all-tools = 모든 도구
page-download = 스프레드시트용으로 내려받기
page-downloaded = { $file } 파일을 내려받았어요.
page-order-cut-off = 연결이 끊어졌어요. 다시 하기 전에 처리됐는지 확인해 주세요.
page-group = 그룹
page-all-groups = 전체
page-own-groups = 내 그룹 모두
page-no-own-group = 아직 내 그룹이 없어요. 학급 명단으로 만들거나 동료에게 공유를 부탁하세요.
page-share-text = 체크한 사람만 이 그룹을 바꾸고 학습 현황을 볼 수 있어요.
page-common-group = 이 그룹은 모든 진행자의 그룹이에요. 운영자가 일부 진행자에게 맡길 수 있어요.
page-add-colleague = 동료 추가
page-add-colleague-text = 동료가 진행자 계정과 로그인 카드를 받아요.
page-group-named = { $group } 그룹
page-list-cut = 목록이 길어서 일부만 보여요.
page-class = 우리 반
page-class-detail = 누가 왔고 얼마나 늘었는지 보여 줘요.
page-period = 기간
page-period-days = { $days ->
    [0] 전체
   *[other] 최근 { $days }일
}
page-most-often-wrong = 우리 반이 가장 많이 틀리는 것
page-theme-mistakes = { $theme }: 실수 { $count }번
page-no-mistakes-yet = 이 기간에는 게임이나 퍼즐에서 실수가 없어요.
page-set-as-homework = 숙제로 내기
page-class-column = { $id ->
    [seen] 마지막 접속
    [games] 게임
    [rating] 레이팅
    [change] 변화
    [level] 최고 단계
    [wins] 놓친 승리
    [blocks] 놓친 수비
    [puzzles] 푼 퍼즐
    [skill] 퍼즐 레이팅
   *[theme] 약한 부분
}
page-never-here = 없음
page-class-legend = 이름을 누르면 그 학생의 게임이 보여요. 레이팅은 { $game } 기준이에요. 최고 단계는 도움 없이 이긴 적이 있는 가장 센 컴퓨터예요.
page-notice-label = 이 그룹이 들어올 때 읽는 알림
page-save-notice = 알림 저장
page-remove-notice = 지우기
page-ask = 반에 질문하기
page-ask-detail = 게임 중이 아닌 학생들이 다음 수에 투표해요.
page-ask-group = { $group }에 질문하기
page-ask-puzzle = { $number }번 퍼즐로 질문하기
page-tap-both-sides = 양쪽의 수를 차례로 눌러 국면을 만드세요.
page-ask-from-elsewhere = 퍼즐과 학생 게임의 다시 보기에도 '반에 질문하기' 버튼이 있어요.
page-class-question = 우리 반 질문
page-side = { $side ->
    [red] 빨강
    [yellow] 노랑
    [cross] X
   *[nought] O
}
page-what-to-play = { $name } 차례, 어디에 둘까요?
page-moves-of-side = { $name }의 수
page-tap-to-vote = 둘 곳을 누르세요. 누가 어디에 투표했는지는 아무도 몰라요.
page-votes-so-far = 투표: { $count }명. 게임 중이 아닌 접속자: { $here }명.
page-have-voted = { $count ->
    [0] 아직 투표가 없어요
   *[other] 명이 투표했어요
}
page-reveal = 공개
page-tap-to-play-on = 수를 누르면 여기서 이어서 둬요.
page-move-back = 한 수 뒤로
page-new-question = 새 질문
page-end-question = 질문 끝내기
page-no-question-yet = 질문하면 바로 여기에 나와요.
page-class-list = 학급 명단
page-class-list-detail = 이름마다 계정과 로그인 카드를 만들어요. 이미 있는 계정은 그대로예요.
page-paste-names = 이름(한 줄에 하나) 또는 스프레드시트에서 복사한 셀
page-choose-file = 또는 파일 선택
page-remove-file = 파일 빼기
page-file-unreadable = { $file } 파일을 읽을 수 없어요.
page-encoding = 파일 인코딩
page-encoding-name = { $label ->
    [western] 서유럽 (windows-1252)
    [korean] 한국 (euc-kr)
   *[usual] 기본 (UTF-8)
}
page-group-for-list = 그룹(비우면 명단대로)
page-group-example = 예: 3-2
page-show-list = 명단 미리 보기
page-change-list = 명단 고치기
page-sheet = 시트
page-name-column = { $part ->
    [1] 이름 열
   *[other] 이어 붙일 열
}
page-group-column = 그룹 열
page-no-column = 없음
page-verdict = { $verdict ->
    [exists] 이미 계정이 있어요
    [unsure] 학생인가요? 그렇다면 체크해 주세요.
    [bad] 이 줄을 고치거나 체크를 풀어 주세요.
   *[other] 제외
}
page-make-accounts = 계정 만들기
page-cards = 로그인 카드
page-cards-detail = 지금 인쇄하세요. 이 페이지를 닫거나 새로 고치면 비밀번호가 사라져요.
page-no-cards = 학급 명단을 올리거나 새 비밀번호를 만들면 여기에 카드가 나와요. 예전 비밀번호는 다시 볼 수 없어요.
page-scan-card = 스캔해서 로그인
page-print = 인쇄
page-clear-cards = 카드 지우기
page-clear-cards-text = 계정은 남지만 이 비밀번호는 다시 볼 수 없어요.
page-card-address = 카드에 적을 주소
page-address-is-local = 이 주소는 이 컴퓨터에서만 열려요. 학생들이 쓸 주소를 입력하세요.
page-name = 이름
page-accounts = 계정
page-accounts-count = { $count }명 중 { $here }명 접속 중
page-no-accounts = 아직 계정이 없어요. 학급 명단부터 올려 보세요.
page-absent = 접속 안 함
page-kind = { $kind ->
    [organizer] 진행자
    [account] 계정
   *[guest] 손님
}
page-restricted = { $kind ->
    [mute] 채팅 금지
   *[ban] 이용 정지
}
page-duration-left = { $duration } 남음
page-duration = { $unit ->
    [day] { $count }일
    [hour] { $count }시간
    [minute] { $count }분
   *[second] { $count }초
}
page-present-detail = 접속 { $count }명, 게임 중 { $playing }명
page-announcement = 모두에게 보낼 공지
page-manage = 관리
page-manage-name = { $name } 관리
page-action = { $step ->
    [mute] 채팅 금지
    [unmute] 채팅 금지 풀기
    [kick] 내보내기
    [ban] 이용 정지
    [unban] 이용 정지 풀기
    [password] 새 비밀번호
    [rename] 이름 바꾸기
    [move] 그룹 바꾸기
    [passwords] 모두 새 비밀번호
    [disband] 그룹 삭제
    [forget] 이름 지우기
    [promote] 진행자로 지정
    [share] 그룹 공유
   *[delete] 계정 삭제
}
page-action-text = { $step ->
    [mute] { $name } 님은 게임은 할 수 있지만 채팅은 못 해요.
    [kick] { $name } 님의 연결이 끊기고 하던 게임은 져요. 다시 들어올 수는 있어요.
    [ban] { $name } 님의 연결이 끊기고 이 이름으로는 들어올 수 없어요. 손님을 받는 동안에는 다른 이름으로 들어올 수 있어요.
    [password] { $name } 님은 로그아웃되고 예전 비밀번호는 쓸 수 없어요.
    [rename] { $name } 님은 로그아웃돼요. 비밀번호, 게임 기록, 레이팅은 그대로예요.
    [move] 그룹에서 빼려면 비워 두세요.
    [passwords] { $name } 그룹 모두가 로그아웃되고 새 로그인 카드를 받아요. 예전 비밀번호는 쓸 수 없어요.
    [disband] 진행자를 뺀 { $name } 그룹의 모든 계정과 레이팅이 삭제돼요. 되돌릴 수 없어요.
    [forget] 저장된 게임과 채팅에서 { $name } 님의 이름을 지워요. 되돌릴 수 없어요.
    [promote] { $name } 님이 계정과 그룹을 만들고, 설정을 바꾸고, 채팅 기록을 읽을 수 있게 돼요. 운영자만 되돌릴 수 있어요.
   *[delete] { $name } 님의 계정과 레이팅이 삭제돼요. 되돌릴 수 없어요.
}
page-how-long = 얼마 동안?
page-until-lifted = 풀 때까지
page-new-name = 새 이름
page-forget-too = 저장된 게임과 채팅에서도 이름 지우기
page-reports = 신고
page-reports-detail = 들어온 신고와 채팅 금지·이용 정지 중인 사람이에요.
page-no-reports = 들어온 신고가 없어요.
page-close-report = 처리 완료
page-reported-by = { $name } 님이 신고, { $when }
page-nothing-quoted = 이 신고에는 채팅 내용이 없어요.
page-muted-and-banned = 채팅 금지와 이용 정지
page-nobody = 아무도 없어요.
page-talk-log = 채팅 기록
page-talk-log-off = 채팅 기록이 꺼져 있어요. 설정에서 켤 수 있어요.
page-talk-log-empty = 채팅 내용이 없어요.
page-erase-talk = 대화 기록을 지울까요?
page-erase = 지우기
page-erase-all-talk = 기록을 끄면 모든 기록이 바로 지워져요. 되돌릴 수 없어요.
page-erase-old-talk = { $length }보다 오래된 기록은 바로 지워져요. 되돌릴 수 없어요.
page-since = 이 날짜부터
page-show = 보기
page-results = 결과
page-results-detail = 엑셀이나 리브레오피스에서 여는 CSV 파일이에요.
page-export = { $rows ->
    [standings] 플레이어마다 한 줄
   *[games] 게임마다 한 줄
}
page-all-games = 모든 게임
page-separator = 구분 기호
page-separator-name = { $is_comma ->
    [yes] 쉼표
   *[no] 세미콜론(독일어)
}
page-settings = 설정
page-settings-detail = 이 서버의 모두에게 바로 적용돼요.
page-setting = { $id ->
    [guests] 손님
    [registration] 가입
    [chat] 채팅
    [language] 언어
   *[log] 채팅 기록
}
page-setting-text = { $id ->
    [guests] 끄면 계정이 있어야 들어올 수 있고, 다른 사람은 이름도 게임도 볼 수 없어요. 접속 중인 손님은 나가게 돼요.
    [registration] 끄면 진행자만 계정을 만들고 삭제해요.
    [chat] 진행자는 언제나 쓸 수 있어요.
    [language] 언어를 고르지 않은 사람에게 적용돼요.
   *[log] 진행자가 귓속말을 포함한 모든 채팅을 볼 수 있는 기간이에요. 플레이어에게도 알려요. 끄면 기록이 지워져요.
}
page-setting-value = { $value ->
    [on] 켜기
    [all] 어디서나
    [games] 내 게임에서만
    [phrases] 정해진 말만
   *[off] 끄기
}

# Records.
page-not-found = 찾을 수 없어요
page-check-address = 이 주소에는 아무것도 없어요. 링크가 잘리지 않았나요?
page-ladder = 랭킹
page-ladder-detail = 가입한 다른 사람을 이기면 순위가 올라가요.
page-no-standings = 아직 아무도 없어요. 두 사람 모두 계정이 있으면 랭킹전이 돼요.
page-player = 이름
page-game-heading = 게임
page-rating = 레이팅
page-won = 승
page-lost = 패
page-drawn = 무
page-my-games = 내 게임
page-games-of = { $name } 님의 게임
page-history-detail = 게임을 고르면 한 수씩 다시 볼 수 있어요.
page-provisional = ?가 붙은 레이팅은 아직 임시예요. 게임을 더 하면 확정돼요.
page-rating-over-time = { $game } 레이팅
page-rating-went = { $count }게임 동안 레이팅이 { $first }에서 { $last }(으)로 바뀌었어요.
page-page-of = { $page } / { $pages }
page-against = 상대: { $names }
page-computer-at = 컴퓨터 레벨 { $level }
page-latest-games = 최근 게임
page-no-games = 아직 게임이 없어요.
page-replay = 다시보기
page-replay-number = 게임 { $number } 다시보기, { $game }
page-took = { $seconds }초 걸렸어요.
page-move = 수
page-move-of = { $steps }수 중 { $step }수
page-review = 복기
page-review-is-private = 저장되지 않은 게임이라 { $name } 님만 복기를 볼 수 있어요.
page-judging = 모든 수를 살펴보는 중… 먼저 둘러봐도 돼요.
page-mistakes = { $count ->
    [0] 실수가 없어요. 모든 수가 최선이었어요!
   *[other] 다시 볼 만한 수가 { $count }개 있어요. 띠를 보면 누가 이길 판이었는지 알 수 있어요.
}
page-next-mistake = 다음 실수
page-try-from-here = 여기서부터 다시 하기
page-mistake-of = { $step }번째 수: { $name }의 실수
page-could-have = 찾기 어려운 수예요. { $before ->
    [draw] { $better }에 뒀다면 비길 수 있었어요. { $place }에 두면 질 수 있어요.
   *[win] { $after ->
        [draw] { $better }에 뒀다면 이길 수 있었어요. { $place }에 두면 비기는 데 그쳐요.
       *[loss] { $better }에 뒀다면 이길 수 있었어요. { $place }에 두면 질 수 있어요.
    }
}
page-move-keeps = { $after ->
    [won] { $name }이(가) { $place }에 두고 이겼어요.
    [win] { $name }이(가) { $place }에 뒀어요. 이기는 길로 가고 있어요.
    [draw] { $name }이(가) { $place }에 뒀어요. 팽팽해요.
    [loss] { $name }이(가) { $place }에 뒀어요. 여기서는 어디에 둬도 { $other }이(가) 이길 수 있어요.
   *[unproven] { $name }이(가) { $place }에 뒀어요. 아직 살펴보는 중…
}
page-verdict-legend = { $instead ->
    [yes] { $name }이(가) 둘 수 있었던 수
   *[no] { $name }의 다음 수
}: ✓ 승리, = 무승부, ✗ 패배
page-lost-anyway = 상대가 완벽하게 뒀다면 { $name }은(는) 그래도 졌을 거예요.
page-verdict-of-move = { $verdict ->
    [win] 여기에 두면 이겨요.
    [draw] 여기에 두면 비겨요.
   *[loss] 여기에 두면 져요.
}
page-show-line = 보여 줘
page-line-legend = { $name }은(는) 이렇게 이길 수 있어요.
page-review-is-gone = 저장되지 않은 게임이고, 그 뒤에 다른 게임을 했어요.

# Tournaments.
page-tournaments = 대회
page-tournament = 대회 보기
page-tournament-sign = { $state ->
    [open] { $name } 참가자를 모으고 있어요!
    [paused] { $name }이(가) 잠시 멈췄어요.
   *[running] { $name }이(가) 진행 중이에요.
}
page-tournament-round = { $name } { $round }라운드
page-tournament-waits = { $name } 님과의 대회 게임이 기다리고 있어요. 이 게임을 끝내 주세요!
page-last-game = { $result ->
    [win] 지난 게임은 이겼어요. 지금은 { $round }라운드예요.
    [loss] 지난 게임은 졌어요. 지금은 { $round }라운드예요.
    [draw] 지난 게임은 비겼어요. 지금은 { $round }라운드예요.
   *[void] 지금은 { $round }라운드예요.
}
page-tournament-news = { $status ->
    [adjourned] { $name }이(가) 중단됐어요.
    [entered] { $name }에 참가했어요.
    [paired] { $round }라운드 상대: { $opponent }
    [bye] { $round }라운드는 부전승이에요.
    [done] 내 게임은 모두 끝났어요.
    [paused] { $name }이(가) 잠시 멈췄어요.
    [finished] { $name }이(가) 끝났어요. { $rank }위예요.
   *[withdrawn] { $name } 참가가 취소됐어요.
}
page-standings = 순위표
page-tournaments-detail = 참가하면 게임이 자동으로 시작돼요.
page-no-such-tournament = 그런 대회는 없어요. 지워졌을 수도 있어요.
page-format = { $format ->
    [league] { format_league }
    [round-robin] { format_round_robin }
    [knockout] { format_knockout }
    [arena] { format_arena }
   *[swiss] { format_swiss }
}
page-games-each = 대진마다 { $games }게임
page-set-openings = 정해진 오프닝
page-entrant-count = { $count }명
page-you-are-in = { $state ->
    [finished] 참가했어요
   *[open] 참가 중
}
page-finish = { $finish ->
    [stopped] 진행자가 끝냈어요
    [no_pairing] 남은 대진이 없어 일찍 끝났어요
    [too_few_entrants] 참가자가 모자라 일찍 끝났어요
    [too_many_games] 게임이 너무 많아 일찍 끝났어요
   *[complete] 끝났어요
}
page-paused = 잠시 멈춤
page-starts-in = { $round ->
    [0] { $time } 뒤 시작
   *[other] { $time } 뒤 { $round }라운드
}
page-open-to-join = 참가 신청 중
page-time-left = 남은 시간 { $time }
page-round-of = { $round } / { $rounds }라운드
page-round = { $round }라운드
page-last-games = 마지막 게임들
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
    [unplayed] 하지 않음
    [playing] 진행 중
   *[due] 예정
}
page-entrants = 참가자 ({ $count })
page-pairings = 대진
page-bracket = 대진표
page-cross-table = 전적표
page-projector = 프로젝터
page-not-paired = 대회가 시작되면 누가 누구와 겨루는지 여기에 나와요.
page-for-group = { $group } 그룹의 계정만 참가할 수 있어요.
page-how-to-join = { $format ->
    [league] 두 사람이 모두 있을 때마다 모두와 한 번씩 겨뤄요.
    [round-robin] 모두가 모두와 겨뤄요.
    [knockout] 지면 탈락이에요.
    [arena] 시간 안에 되도록 많이 겨뤄요.
   *[swiss] 라운드마다 점수가 비슷한 상대와 겨뤄요.
}
page-own-withdrawal = { $reason ->
    [absent] 자리에 없어서 명단에서 빠졌어요.
    [no_shows] 두 라운드에 나오지 않아 참가가 취소됐어요.
    [removed] 진행자가 대회에서 제외했어요.
   *[asked] 참가를 취소했어요.
}
page-opponent-absent = { $opponent } 님이 아직 없어요. { $time } 동안 기다려요.
page-own-entry = { $status ->
    [new] 대회가 시작됐어요. 행운을 빌어요!
    [adjourned] 지금 { $points }점이에요. 다음 수업에 이어서 해요.
    [entered] 참가했어요! 게임은 자동으로 시작돼요.
    [paired] 다음 상대: { $opponent }.
    [playing] 지금 상대: { $opponent }.
    [bye] 이번 라운드는 부전승이에요. 지금 { $points }점이에요.
    [done] 내 게임은 모두 끝났어요. { $points }점이에요.
    [finished] { $points }점으로 { $rank }위예요.
   *[waiting] 지금 { $points }점이에요. 다음 게임을 기다려 주세요.
}
page-join = 참가하기
page-withdraw = 참가 취소
page-withdraw-title = 대회를 그만둘까요?
page-withdraw-text = 점수는 남지만, 이미 대진이 정해진 게임은 진 것으로 처리돼요.
page-nobody-entered = 아직 아무도 없어요.
page-tie-breaks = { $count ->
    [0] 더 높이 올라간 사람이 앞 순위예요.
    [1] 동점이면 S-B로 정해요. 이긴 상대의 점수에 비긴 상대 점수의 절반을 더한 값이에요.
   *[other] 동점이면 상대들의 점수 합인 부흐홀츠로, 그다음에는 이긴 상대의 점수에 비긴 상대 점수의 절반을 더한 S-B로 정해요.
}
page-rating-margin = 레이팅은 이 대회의 게임만으로 계산하고, ±는 오차 범위예요.
page-league-running = 있는 사람끼리 경기 중
page-teams = 팀 순위
page-all-places = 모두 보기 ({ $count })
page-tie-break-details = 자세히
page-own-code = 기기를 바꾸면 이 코드로 내 자리를 되찾을 수 있어요: { $code }
page-have-code = 내 자리 코드가 있어요
page-place-code = 코드
page-claim-place = 내 자리 찾기
page-podium = 시상대
page-and-more = 외 { $count }명
page-points = { $count ->
   *[other] { $points }점
}
page-table-too-large = 대회가 너무 커서 전적표를 그릴 수 없어요. 모든 결과는 대진에 있어요.
page-cross-legend = { $format ->
    [round-robin] 각 줄은 위에 적힌 번호의 상대에게서 얻은 점수예요.
   *[swiss] 각 칸은 한 라운드이고, 작은 숫자는 상대의 줄 번호예요.
}
page-knockout-round = { $left ->
    [0] 결승
    [1] 준결승
    [2] 8강
   *[other] { $round }라운드
}
page-full-screen = 전체 화면
page-scan-to-join = 참가하려면 코드를 찍거나 이 주소를 여세요
page-local-address = 이 주소는 이 컴퓨터에서만 열려요. 서버의 네트워크 주소로 이 페이지를 열어 주세요.

# Running a tournament.
page-new-tournament = 새 대회
page-new-tournament-detail = 그대로 두어도 돼요. 참가자는 다음에 정해요.
page-format-label = 방식
page-format-text = { $format ->
    [league] 여러 수업에 걸쳐 모두와 한 번씩 겨뤄요. 결석한 사람은 나중에 경기해요.
    [round-robin] 모두가 모두와 겨뤄요. 가장 공정하고, 한 수업에 여덟 명쯤까지나 봇 대회에 알맞아요.
    [knockout] 지면 탈락하고 관전해요. 빨리 진행되고 결승전으로 끝나요.
    [arena] 정해진 시간 동안, 끝난 사람부터 다음 상대를 만나요. 늦게 와도 참가할 수 있어요.
   *[swiss] 한 반에 가장 알맞아요. 모두가 라운드마다 점수가 비슷한 상대와 겨루고, 늦게 와도 참가할 수 있어요.
}
page-tournament-name = 이름
page-cup = 제{ $number }회 대회
page-rounds = 라운드 수
page-rounds-to-fit = 자동
page-length = 대회 시간
page-enter-group = { $group } 모두를 바로 참가시키기
page-more-options = 다른 설정
page-begins = 시작
page-begins-in = { $time } 뒤
page-begins-by-hand = 내가 누를 때
page-pause-between = 라운드 사이 쉬는 시간
page-no-show = 안 온 사람 기다리기
page-games-a-pairing = 대진마다 게임 수
page-openings = 양쪽에서 두는 오프닝
page-opening-moves = { $moves ->
   *[other] { $moves }수
}
page-no-openings = 없음
page-against-group = { $count ->
    [0] 상대 그룹
   *[other] 또 다른 상대 ({ $count })
}
page-start-with = 이만큼 모이면 시작
page-league-option = 자유 리그: 결석한 사람은 나중에 경기
page-edit-tournament = 설정 바꾸기
page-save-options = 저장
page-is-busy = 다른 일을 하는 중
page-stop-waiting = 기다리지 않기
page-no-show-counted = 불참으로 처리했어요.
page-create-tournament = 대회 만들기
page-course = { $verb ->
    [adjourn] 수업 마치기
    [pause] 멈추기
    [resume] 계속하기
   *[start] 시작하기
}
page-course-changed = { $verb ->
    [adjourn] 게임과 시계를 그대로 멈췄어요. 다음 수업에 이어서 하세요.
    [create] 대회를 만들었어요. 모두 모이면 시작하세요.
    [pause] 잠시 멈췄어요. 진행 중인 게임은 끝까지 해요.
    [resume] 대회를 계속해요.
    [stop] 대회를 끝냈어요.
    [delete] 대회를 지웠어요.
   *[start] 대회를 시작했어요.
}
page-change-entrants = 참가자
page-more = 더 보기
page-entrants-shown = 보기
page-entrant-source = { $from ->
    [entered] 참가한 사람
    [computer] 컴퓨터 레벨
   *[here] 지금 접속한 사람
}
page-add-all = 모두 넣기 ({ $count })
page-remove-absent = 안 온 사람 모두 빼기 ({ $count })
page-add-entrant = 넣기
page-add-name = { $name } 넣기
page-remove-entrant = 빼기
page-remove-name = { $name } 빼기
page-really-remove = 정말 뺄까요?
page-type-entrant = 또는 이름 입력
page-is-entered = 참가
page-is-absent = 접속 안 함
page-entrants-added = { $count ->
    [1] { $name }을(를) 넣었어요.
   *[other] { $count }명을 넣었어요.
}
page-entrants-removed = { $count ->
    [1] { $name }을(를) 뺐어요.
   *[other] { $count }명을 뺐어요.
}
page-correct = 결과 고치기
page-correct-text = { $state ->
    [playing] 진행 중인 게임이 끝나고, 이 대진의 모든 게임에 적용돼요.
   *[complete] 이 대진의 모든 게임에 적용돼요.
}
page-corrected = 결과를 고쳤어요.
page-how-to-correct = 결과를 고치려면 그 대진을 누르세요.
page-download-standings = 순위표 내려받기
page-download-games = 게임 기록 내려받기
page-file-games = 게임
page-end-tournament = { $verb ->
    [stop] 대회 끝내기
   *[delete] 대회 지우기
}
page-end-tournament-text = { $verb ->
    [stop] { $name }을(를) 지금 순위로 끝내요. 진행 중인 게임은 취소되고, 다시 이어 할 수 없어요.
   *[delete] { $name }의 순위표와 대진이 완전히 사라져요.
}
page-end-tournament-yes = { $verb ->
    [stop] 끝내기
   *[delete] 지우기
}

# Help.
page-rules = { $game ->
    [connect-four] 번갈아 돌을 넣어요. 가로, 세로, 대각선으로 네 개를 이으면 이겨요.
    [tic-tac-toe] 번갈아 칸에 표시해요. 세 개를 한 줄로 이으면 이겨요.
   *[dice] 주사위를 굴려 깃발까지 달려요! 로켓 🚀을 타면 온 만큼 더 가요. 바나나 껍질 🍌을 밟으면 있던 곳으로 돌아가요. 무인도 🏝️에서는 한 번 쉬어요. 다른 말이 있는 칸에 멈추면 그 말은 출발점으로 돌아가요.
}
page-help-finding = 상대 찾기
page-help-finding-text = ‘빠른 시작’은 같은 게임을 하고 싶은 사람을 찾아 줘요. ‘친구 초대’를 누르면 보낼 링크가 나와요. 목록에서 이름을 찾아 초대해도 돼요. 시계 버튼으로 시간과 먼저 둘 사람을 정할 수 있어요.
page-help-keys = 키보드로 하기
page-help-keys-text = 열이나 칸의 번호를 누르거나, 방향키로 고르고 Enter를 누르세요. R을 누르면 주사위를 굴려요.
page-help-more = 알아 두면 좋아요
page-help-more-text = 연결이 끊겨도 1분 동안은 자리가 남아 있어요. 이름을 누르면 그 사람에게 귓속말을 보내거나 차단할 수 있어요. 맨 위의 내 글자를 누르면 계정을 만들 수 있고, 다른 사람이 이 컴퓨터를 쓰기 전에 나갈 수도 있어요.
