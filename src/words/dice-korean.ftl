### What Parlor has added to the dice race's Korean. The original's own lines are in inherited.ftl.


## Port 3005, which speaks Korean whatever the server's language is

korean_greeting =
    주사위 경주에 오신 것을 환영합니다. { $goal }칸에 먼저 도착하면 이깁니다.
    점프 칸: { $jumps }
    후퇴 칸: { $backs }
    무인도: { $islands }
    참가자: { $racers }
korean_racer = { $name } ({ $square }칸)
korean_bad_die = 주사위는 1부터 6까지입니다. 받은 값: { $byte }. 이동하지 않습니다.
korean_announcement = 공지: { $text }

# A refusal or a goodbye may come before the client could ask for English, so it carries both.
korean_with_english = { $korean } ({ $english })
korean_unreadable_name = 이름을 읽을 수 없습니다.
korean_bad_name = 사용할 수 없는 이름입니다.
korean_guests_off = 이 서버는 손님을 받지 않습니다. 웹 페이지나 텔넷에서 로그인하세요.
korean_name_taken = 이미 사용 중인 이름입니다.
korean_name_registered = 등록된 이름은 이 포트에서 쓸 수 없습니다.
korean_refused = 요청을 처리할 수 없습니다.
korean_goodbye = 연결을 종료합니다.
korean_goodbye_no_name = 시간 안에 이름을 받지 못했습니다.
korean_goodbye_kicked = 운영자가 연결을 끊었습니다.
korean_goodbye_banned = 이 서버에서 차단되었습니다.
korean_goodbye_shutdown = 서버를 종료합니다.
korean_goodbye_full = 서버가 가득 찼습니다.
