mod languages;

use super::writer::visible_width;
use super::{Codec, VisitStage, games, parse, requests};
use crate::dialect::TelnetPort;
use crate::games::dice_race::RaceSettings;
use crate::games::{Game, GameKind, Outcome, Played, Seat};
use crate::hall::{
    AccountCommand, Audience, Channel, ChatCommand, ChatEvent, Command, Event, ListCommand, Partner,
};
use crate::hall::{LobbyCommand, RecordCommand, RecordEvent, Refusal, Request, Situation};
use crate::hall::{TableCommand, TableEvent, TableView, Viewer};
use crate::model::{Ending, First, GameRecord, Name, Participant, RecordedSeat, Style, Terms};
use GameKind::{ConnectFour, Dice, TicTacToe};

const PORTS: [TelnetPort; 2] = [TelnetPort::ConnectFour, TelnetPort::TicTacToe];
const STYLES: [Style; 3] = [Style::Classic, Style::Color, Style::Plain];

fn codec(port: TelnetPort, style: Style) -> Codec {
    Codec { stage: VisitStage::Started, ..Codec::new(port, style, Some(8999)) }
}

fn viewer(situation: Situation) -> Viewer {
    Viewer::guest(situation)
}

fn on_turn(game: GameKind) -> Situation {
    Situation::Playing { game, my_turn: true, against_computer: false, rolls: false }
}

fn is_present(name: &Name) -> bool {
    ["Games", "Match Point", "watch Ann"].contains(&name.as_str())
}

fn decode(port: TelnetPort, situation: Situation, line: &str) -> (Option<Command<'_>>, String) {
    let mut out = Vec::new();
    let command =
        codec(port, Style::Classic).decode(Ok(line), viewer(situation), &is_present, &mut out);
    (command, String::from_utf8(out).unwrap())
}

fn encode(port: TelnetPort, style: Style, event: Event<'_>) -> String {
    let mut out = Vec::new();
    codec(port, style).encode(event, &mut out);
    String::from_utf8(out).unwrap()
}

struct Table {
    game: Game,
    participants: Vec<Participant>,
    last: Option<Played>,
}

impl Table {
    fn new(kind: GameKind, squares: u8, names: &[&str], moves: &str) -> Table {
        let settings = RaceSettings { squares, shuffled: false, ..Default::default() };
        let mut game = Game::new(
            kind,
            names.len(),
            crate::games::GameSettings { race: settings },
            &mut fastrand::Rng::with_seed(1),
        );
        let mut last = None;
        for at in moves.bytes() {
            last = Some(game.play(game.to_move().unwrap(), at - b'0').unwrap());
        }
        let participants =
            names.iter().map(|name| Participant::vacated(Name::new(name).unwrap())).collect();
        Table { game, participants, last }
    }

    fn pair(kind: GameKind, moves: &str) -> Table {
        Table::new(kind, 25, &["Ann", "Bob"], moves)
    }

    fn view(&self, you: Option<Seat>) -> TableView<'_> {
        let Table { game, participants, last } = self;
        let to_move = game.to_move().filter(|_| game.outcome().is_none());
        TableView {
            game,
            participants,
            you,
            to_move,
            last: *last,
            left_by: None,
            adjourned: false,
            time_left: None,
            terms: None,
            rated: false,
            offers: Default::default(),
        }
    }

    fn replay(&self, port: TelnetPort, style: Style) -> String {
        let seat = |participant: &Participant| RecordedSeat::guest(participant.name.clone());
        let record = GameRecord {
            game: self.game.kind(),
            seats: self.participants.iter().map(seat).collect(),
            setup: self.game.setup(),
            moves: self.game.moves().to_vec(),
            outcome: self.game.outcome().unwrap_or(Outcome::Won(0)),
            ending: Ending::Played,
            ended_unix_seconds: 1_700_000_000,
            terms: Default::default(),
        };
        let start = Game::from_setup(record.game, record.seats.len(), &record.setup).unwrap();
        encode(
            port,
            style,
            Event::Record(&RecordEvent::Replay {
                number: 7,
                record: &record,
                start: &start,
                zone: Default::default(),
            }),
        )
    }
}

fn without_color(text: &str) -> String {
    let parts = text.split('\x1b').enumerate();
    parts
        .map(|(index, part)| if index == 0 { part } else { part.split_once('m').unwrap().1 })
        .collect()
}

#[test]
fn no_command_takes_a_name_that_is_free_to_choose() {
    let spellings = Request::typable().flat_map(|(_, form)| form.spellings);
    for word in spellings.filter(|word| Name::new(word).is_ok()) {
        let entered = decode(TelnetPort::ConnectFour, Situation::Naming, word).0;
        assert_eq!(
            entered,
            Some(Command::Account(AccountCommand::Enter {
                name: (*word).into(),
                password: None,
                language: None
            }))
        );
        assert!(
            !requests::outranks_names(word) || parse::parse(word, ConnectFour).is_err(),
            "{word}"
        );
    }
}

#[test]
fn a_newer_command_gives_way_to_the_name_of_somebody_who_is_here() {
    let decoded = |port, line| decode(port, Situation::Waiting(TicTacToe), line).0.unwrap();
    assert_eq!(
        decoded(TelnetPort::TicTacToe, "Games"),
        Command::Lobby(LobbyCommand::Invite("Games".into()))
    );
    assert_eq!(
        decoded(TelnetPort::TicTacToe, "Match  Point"),
        Command::Lobby(LobbyCommand::Invite("Match Point".into()))
    );
    assert_eq!(
        decoded(TelnetPort::TicTacToe, "watch Ann"),
        Command::Table(TableCommand::Watch("Ann".into()))
    );
    assert_eq!(
        decoded(TelnetPort::TicTacToe, "match Ann"),
        Command::Lobby(LobbyCommand::Invite("Ann".into()))
    );
    assert_eq!(
        decoded(TelnetPort::TicTacToe, "who"),
        ListCommand::Players { search: None, page: 1 }.into()
    );
    assert_eq!(
        decoded(TelnetPort::ConnectFour, "Games"),
        ListCommand::Games { search: None, page: 1 }.into()
    );
}

#[test]
fn every_request_that_can_be_typed_has_a_parser() {
    for (request, form) in Request::typable() {
        let arguments = ["", " 1", " Ann: hi", " plain", " de"];
        let is_parsed =
            |it| parse::parse(&format!("{}{it}", form.spellings[0]), ConnectFour).is_ok();
        assert!(arguments.into_iter().any(is_parsed), "{request:?}");
    }
}

#[test]
fn help_shows_what_is_understood() {
    for (request, entry) in Request::typable() {
        assert!(entry.usage.to_string().starts_with(entry.spellings[0]), "{request:?}");
    }
    for game in GameKind::ALL {
        assert_eq!(games::named(&games::info(game).typed.to_string()), Some(game));
    }
}

#[test]
fn commands_are_understood_however_they_are_typed() {
    let computer = |level, game, second| {
        let first = if second { First::You } else { First::Any };
        Command::Lobby(LobbyCommand::PlayComputer {
            terms: Terms { first, ..Terms::standard(game) },
            level,
        })
    };
    let tell = |to: &'static str, text: &'static str| {
        Command::Chat(ChatCommand::Tell {
            to: to.into(),
            text: text.into(),
            partner: Partner::Remembered,
        })
    };
    let cases: [(&[&str], Command); 20] = [
        (&["exit", " QUIT ", "'bye'", "„Exit“"], Command::Leave),
        (&["y", "YES", "j", "Ja"], Command::Lobby(LobbyCommand::Answer(true))),
        (&["n", "No", "NEIN"], Command::Lobby(LobbyCommand::Answer(false))),
        (
            &["show players", "Show   Players", "show players: 1", "who", "Players"],
            ListCommand::Players { search: None, page: 1 }.into(),
        ),
        (
            &["show games 2", "show games page 2", "games 2"],
            ListCommand::Games { search: None, page: 2 }.into(),
        ),
        (
            &[
                "start game: Ann Lee",
                "START GAME Ann  Lee",
                "invite Ann Lee",
                "Match: Ann Lee",
                "start game :'Ann Lee'",
                "\"start game:Ann Lee\"",
            ],
            Command::Lobby(LobbyCommand::Invite("Ann Lee".into())),
        ),
        (
            &["wait for game", "wait for game:", "wait for game Connect-4"],
            Command::Lobby(LobbyCommand::Wait(Terms::standard(ConnectFour))),
        ),
        (
            &["play tic tac toe", "play: TicTacToe", "play 'tic-tac-toe'"],
            Command::Lobby(LobbyCommand::Play {
                terms: Terms::standard(TicTacToe),
                keeps_searching: false,
            }),
        ),
        (&["play computer", "play computer connect 4"], computer(2, ConnectFour, false)),
        (
            &["play computer 5 second", "play computer level 5, second"],
            computer(5, ConnectFour, true),
        ),
        (&["play computer 3 dice", "Play Computer: dice 3"], computer(3, Dice, false)),
        (&["play computer 999", "play computer -1"], computer(u8::MAX, ConnectFour, false)),
        (
            &["say :)", "say: :)", "SAY : :)"],
            Command::Chat(ChatCommand::Say { text: ":)".into(), to: Audience::AsBegun }),
        ),
        (
            &["tell Bob at 10:30", "TELL: Bob at 10:30"],
            Command::Chat(ChatCommand::TellLine("Bob at 10:30".into())),
        ),
        (&["tell \"Ann Lee\" hi", "tell 'Ann Lee':hi"], tell("Ann Lee", "hi")),
        (&["watch Bob", "observe Bob"], Command::Table(TableCommand::Watch("Bob".into()))),
        (&["unignore Bob"], ChatCommand::Unignore("Bob".into()).into()),
        (
            &["history", "history:"],
            Command::Record(RecordCommand::History { name: None, page: 1, unsplit: None }),
        ),
        (
            &["replay 12", "replay #12", "replay game 12", "replay 12 2"],
            Command::Record(RecordCommand::Replay(12)),
        ),
        (&["rematch", "play again"], Command::Lobby(LobbyCommand::Rematch)),
    ];
    for (lines, expected) in cases {
        for line in lines {
            let (command, answer) = decode(TelnetPort::ConnectFour, Situation::Idle, line);
            let [decoded, meant] =
                [command, Some(expected.clone())].map(|c| format!("{c:?}").to_lowercase());
            assert_eq!((decoded, answer), (meant, String::new()), "{line}");
        }
    }
}

#[test]
fn an_unknown_command_is_told_the_nearest() {
    for (line, nearest) in [
        ("show plyers", "'show players"),
        ("strat game: Bob", "'start game"),
        ("wait", "'wait for game"),
        ("plyers", "'show players"),
        ("computer", "'play computer"),
        ("paly computer", "'play computer"),
        ("reg", "'register"),
        ("obsreve Ann", "'watch"),
        ("hlep", "'help"),
        ("exti", "'exit"),
    ] {
        let (command, answer) = decode(TelnetPort::ConnectFour, Situation::Idle, line);
        assert_eq!(command, None);
        assert!(
            answer.starts_with("Unknown command") && answer.contains(nearest),
            "{line}: {answer}"
        );
    }
}

#[test]
fn nothing_is_suggested_that_is_not_close() {
    for line in ["hello", "gg", "why not", "for", ":", "민수민수민수"] {
        let answer = decode(TelnetPort::ConnectFour, Situation::Idle, line).1;
        assert_eq!(answer, "Unknown command. Say 'help' for the commands.\r\n", "{line}");
    }
}

#[test]
fn words_in_place_of_a_move_get_a_notice_that_helps() {
    let refuse = |codec: &mut Codec, line| {
        let mut out = Vec::new();
        assert!(
            codec.decode(Ok(line), viewer(on_turn(TicTacToe)), &is_present, &mut out).is_some()
        );
        codec.encode(Event::Refused(Refusal::BadMove(TicTacToe)), &mut out);
        String::from_utf8(out).unwrap()
    };
    for port in PORTS {
        let codec = &mut codec(port, Style::Classic);
        let released = refuse(codec, "9");
        for (line, help) in [("resgin", "'resign'"), ("gg", "'say'"), ("lsit", "'help'")] {
            let answer = refuse(codec, line);
            let notice = answer.lines().find(|line| line.starts_with("* ")).unwrap();
            assert!(notice.contains(help) && answer.lines().count() == 2, "{answer}");
            assert!(answer.contains(released.trim_end_matches(['!', '\r', '\n'])), "{answer}");
            assert_eq!(answer.matches('!').count(), usize::from(port == TelnetPort::TicTacToe));
            assert_eq!([refuse(codec, "9"), refuse(codec, "4 4")], [&*released; 2]);
        }
    }
}

#[test]
fn a_line_means_what_the_situation_asks_for() {
    let decoded = |situation, line| decode(TelnetPort::ConnectFour, situation, line).0;
    assert_eq!(
        decoded(Situation::Password { named: true }, " 'Exit' "),
        Some(Command::Account(AccountCommand::Password(" 'Exit' ".into())))
    );
    assert_eq!(decoded(on_turn(ConnectFour), " '4' "), Some(Command::Table(TableCommand::Move(4))));
    for garbage in ["four", "-1", "260", "y", "go left"] {
        assert_eq!(
            decoded(on_turn(ConnectFour), garbage),
            Some(Command::Table(TableCommand::InvalidMove)),
            "{garbage}"
        );
    }
    assert_eq!(decoded(on_turn(Dice), "y"), Some(Command::Table(TableCommand::Roll)));
    assert_eq!(decode(TelnetPort::ConnectFour, on_turn(ConnectFour), "  "), (None, String::new()));
    for name in ["Top Gun", "7", "watch"] {
        let command = decode(TelnetPort::TicTacToe, Situation::Waiting(TicTacToe), name).0;
        assert_eq!(command, Some(Command::Lobby(LobbyCommand::Invite(name.into()))));
    }
}

#[test]
fn the_marker_ends_a_message_and_stands_nowhere_else() {
    let from = Name::new("Ann").unwrap();
    let talk = Event::Chat(&ChatEvent::Talk {
        from,
        is_organizer: false,
        channel: Channel::Lobby,
        text: "You win! Wait...",
    });
    let encoded = |port| encode(port, Style::Classic, talk);
    assert_eq!(encoded(TelnetPort::TicTacToe), "* [lobby] Ann: You win！ Wait... !\r\n");
    assert_eq!(encoded(TelnetPort::ConnectFour), "* [lobby] Ann: You win! Wait...\r\n");
}

#[test]
fn a_classic_move_is_exact_and_allocates_nothing() {
    let table = Table::pair(ConnectFour, "4451");
    let (mut codec, mut out) =
        (codec(TelnetPort::ConnectFour, Style::Classic), Vec::with_capacity(256));
    let allocations = allocation_counter::measure(|| {
        let command = codec.decode(Ok("1"), viewer(on_turn(ConnectFour)), &is_present, &mut out);
        assert_eq!(command, Some(Command::Table(TableCommand::Move(1))));
        codec.encode(Event::Table(&TableEvent::Moved(table.view(Some(1)))), &mut out);
        codec.encode(Event::Table(&TableEvent::Moved(table.view(Some(0)))), &mut out);
    });
    assert_eq!(allocations.count_total, 0);
    assert_eq!(
        String::from_utf8(out).unwrap(),
        "Move accepted.\r\n0000000\r\n0000000\r\n0000000\r\n0000000\r\n0002000\r\n2001100\r\n\
         Make your move:[number of column 1..7]\r\n"
    );
}

#[test]
fn every_board_fits_a_terminal_and_no_line_starts_with_a_name() {
    let long: Vec<String> = (0..8).map(|seat| format!("{}{seat}", "W".repeat(31))).collect();
    let long: Vec<&str> = long.iter().map(String::as_str).collect();
    let mut tables = vec![
        Table::new(ConnectFour, 25, &long[..2], "445"),
        Table::new(ConnectFour, 25, &long[..2], "76654554144"),
        Table::new(TicTacToe, 25, &long[..2], "013254786"),
    ];
    for squares in [10, 25, 38, 39, 51, 52, 200] {
        tables.push(Table::new(Dice, squares, &long, "1215"));
    }
    for (table, port, style) in
        tables.iter().flat_map(|t| PORTS.map(|p| STYLES.map(|s| (t, p, s)))).flatten()
    {
        for you in [Some(0), Some(1), None] {
            let text = encode(port, style, Event::Table(&TableEvent::Moved(table.view(you))));
            assert!(text.lines().count() <= 24, "{text}");
            for line in without_color(&text).lines() {
                assert!(visible_width(line) <= 80 && !line.trim().starts_with('W'), "{line}");
            }
            assert_eq!(style != Style::Color, text.is_ascii() && !text.contains('\x1b'));
            assert_eq!(text.matches('!').count(), usize::from(port == TelnetPort::TicTacToe));
        }
    }
}

#[test]
fn help_and_rules_fit_a_terminal() {
    let situations =
        [Situation::Waiting(Dice), Situation::AfterGame, Situation::Watching, on_turn(Dice)];
    for (port, situation) in PORTS.into_iter().flat_map(|port| situations.map(|s| (port, s))) {
        for line in ["help", "rules connect four", "rules tic tac toe", "rules dice"] {
            let text = decode(port, situation, line).1;
            assert!((4..=24).contains(&text.lines().count()), "{text}");
            assert!(text.lines().all(|line| line.len() <= 80), "{text}");
        }
    }
}

#[test]
fn plain_boards_number_their_columns_and_mark_the_last_move_and_the_win() {
    let plain = |kind, moves| {
        let table = Table::pair(kind, moves);
        let text = encode(
            TelnetPort::ConnectFour,
            Style::Plain,
            Event::Table(&TableEvent::Moved(table.view(Some(0)))),
        );
        text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
    };
    let empty = " .  .  .  .  .  .  .\n".repeat(4);
    assert_eq!(
        plain(ConnectFour, "445"),
        format!(
            "Move accepted.\n 1  2  3  4  5  6  7\n{empty} .  .  .  O  .  .  .\n \
             .  .  .  X (X) .  .\nYou played column 5.\nPlayer Bob is to move."
        )
    );
    assert!(plain(ConnectFour, "1122334").contains("[X][X][X][X] ."));
    assert!(plain(TicTacToe, "04").starts_with(" x | 1 | 2\n 3 |(o)| 5\n"));
}

#[test]
fn color_boards_can_be_read_without_color() {
    let shapes = |kind, moves| {
        let table = Table::pair(kind, moves);
        without_color(&encode(
            TelnetPort::ConnectFour,
            Style::Color,
            Event::Table(&TableEvent::Moved(table.view(None))),
        ))
    };
    assert!(shapes(ConnectFour, "12").contains(" ▃▁▁▃ └▃▄▄▃┘"));
    assert_eq!(shapes(ConnectFour, "112244553").matches("╚▃▁▁▃╝").count(), 5);
    assert_eq!(shapes(TicTacToe, "03142").matches("╔ ▀▄ ▄▀ ╗").count(), 3);
}

#[test]
fn a_replay_shows_every_move_and_a_long_one_comes_in_pages() {
    let text = Table::pair(TicTacToe, "03142").replay(TelnetPort::ConnectFour, Style::Classic);
    assert!(text.starts_with("Game 7: Tic Tac Toe, 2023-11-14, 5 moves.\r\n"), "{text}");
    assert!(text.contains(
        "1: 0    2: 3    3: 1    4: 4    5: 2\r\nx . .   x . .   x x .   x x .   x x x\r\n"
    ));
    assert!(
        text.ends_with("x | x | x\r\no | o | 5\r\n6 | 7 | 8\r\nPlayer Ann wins.\r\n"),
        "{text}"
    );

    let race = Table::pair(Dice, &"1".repeat(150)).replay(TelnetPort::ConnectFour, Style::Classic);
    assert!(race.contains(" 100. Player Bob") && !race.contains(" 101. "), "{race}");
    assert!(race.ends_with("Page 1 of 2. Say 'replay 7 2' for the next.\r\n"), "{race}");
}

#[test]
fn a_line_means_what_it_shows_however_it_is_typed() {
    let (idle, columns, cells) = (Situation::Idle, on_turn(ConnectFour), on_turn(TicTacToe));
    let same = [
        (columns, "4", "４|٤|४|4.|４。|column 4|Column: 4|move 4|/move 4|Spalte 4|4열|4번 열"),
        (cells, "4", "cell 4|move ４|Feld 4!"),
        (Situation::Invited, "yes", "ｙ|ＹＥＳ|yes.|Yes!|ja.|/y"),
        (idle, "help", "/help|／ｈｅｌｐ|help.|？"),
        (
            idle,
            "play computer 3",
            "play computer ３|ｐｌａｙ\u{3000}ｃｏｍｐｕｔｅｒ ٣|play computer 3.",
        ),
        (idle, "play computer 3+2", "play computer ３＋２"),
        (idle, "top tic-tac-toe 2", "top tic_tac_toe 2|top ｔｉｃ ｔａｃ ｔｏｅ ２."),
        (idle, "replay 12 2", "replay １２ ２|replay #12 page 2."),
        (idle, "review 12", "review ＃１２"),
        (idle, "start game: Ann", "start game： Ann"),
        (idle, "tell 'Mia' ４.", "/tell “Mia”：４."),
    ];
    for (situation, plain, others) in same {
        for (port, typed) in others.split('|').flat_map(|typed| PORTS.map(|port| (port, typed))) {
            assert_eq!(decode(port, situation, typed), decode(port, situation, plain), "{typed}");
        }
    }
    let command = |situation, line| decode(TelnetPort::ConnectFour, situation, line).0;
    for unclear in ["4.5", "-4", "4 4", "cell 4", "not 4", "4?", "resign?"] {
        assert_eq!(
            command(columns, unclear),
            Some(Command::Table(TableCommand::InvalidMove)),
            "{unclear}"
        );
    }
    assert_eq!(command(cells, "column 1"), Some(Command::Table(TableCommand::InvalidMove)));
    assert_eq!(
        command(idle, "/say ４..."),
        Some(Command::Chat(ChatCommand::Say { text: "４...".into(), to: Audience::AsBegun }))
    );
    assert_eq!(
        command(idle, "tell Mia：hi"),
        Some(Command::Chat(ChatCommand::TellLine("Mia：hi".into())))
    );
    let to_dowd = Command::Chat(ChatCommand::Tell {
        to: "O'Dowd".into(),
        text: "hi".into(),
        partner: Partner::Remembered,
    });
    assert_eq!(command(idle, "tell 'O'Dowd' hi"), Some(to_dowd));
}
