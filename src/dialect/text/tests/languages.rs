//! What holds for the commands and the help of every language.

use super::{PORTS, codec, games, is_present, on_turn, parse, viewer, visible_width};
use crate::games::GameKind::{self, ConnectFour, Dice};
use crate::hall::{Request, Situation, Viewer};
use crate::model::{Language, Style};
use crate::words::typed;

#[test]
fn each_languages_help_shows_its_own_spellings() {
    for language in Language::ALL {
        for (request, entry) in Request::typable() {
            let usage = entry.usage.display(language).to_string();
            let own = Request::spellings_of(language).filter(|&(other, _)| other == request);
            let mut spellings = own.map(|(_, words)| words).chain(entry.spellings.iter().copied());
            assert!(spellings.any(|words| usage.starts_with(words)), "{usage}");
            let help = entry.help.display(language).to_string();
            assert!(visible_width(&usage) <= 29 && visible_width(&help) <= 47, "{usage}: {help}");
        }
        for game in GameKind::ALL {
            let typed = games::info(game).typed.display(language).to_string();
            assert_eq!(games::named(&typed), Some(game));
        }
    }
}

#[test]
fn help_names_every_command_somewhere_and_explains_each_on_request() {
    use Situation::{AfterGame, Gathering, Idle, Invited};
    let playing = |game, against_computer, rolls| Situation::Playing {
        game,
        my_turn: true,
        against_computer,
        rolls,
    };
    for language in Language::ALL {
        let ask = |line: &str, situation, registered| {
            let (mut codec, mut out) = (codec(PORTS[0], Style::Classic), Vec::new());
            codec.language = language;
            codec.decode(
                Ok(line),
                Viewer { registered, ..Viewer::guest(situation) },
                &is_present,
                &mut out,
            );
            String::from_utf8(out).unwrap()
        };
        let situations = [
            Invited,
            AfterGame,
            Gathering(Dice),
            playing(Dice, false, true),
            playing(ConnectFour, true, false),
            on_turn(ConnectFour),
        ];
        let all = situations.map(|it| ask("help", it, false)).concat() + &ask("help", Idle, true);
        for (request, entry) in Request::typable().filter(|it| it.0 != Request::Start) {
            let usage = entry.usage.display(language).to_string();
            let spelling = request.spelling_in(language);
            assert!(all.contains(&usage) || all.contains(spelling), "{usage}");
            let explained = ask(&format!("help {spelling}"), Idle, false);
            assert!(explained.contains(&entry.help.display(language).to_string()), "{explained}");
            assert!(explained.lines().count() < 10, "{explained}");
        }
    }
}

#[test]
fn no_spelling_is_hidden_by_another() {
    let request_of = |line| parse::leading_request(line).map(|(request, _)| request);
    for (own, english) in Language::ALL.into_iter().flat_map(typed::commands) {
        assert_eq!(request_of(own), Request::spelled(english), "{own}");
    }
}

#[test]
fn a_translated_line_means_what_the_english_one_does() {
    for (english, lines) in [
        (
            "play computer level 2 tic tac toe second",
            ["Spiele Computer Stufe 2 tic tac toe danach", "컴퓨터 레벨 2 틱택토 후공"],
        ),
        (
            "play computer 10s/move casual from 44",
            ["gegen computer 10s/Zug ungewertet ab 44", "컴퓨터 10s/수 친선 오프닝 44"],
        ),
        ("top dice page 2", ["rangliste WÜRFEL seite 2", "랭킹 주사위 경주 페이지 2"]),
        ("rules connect four", ["regeln: Vier gewinnt", "규칙 사목"]),
        ("tell Ann: spiele 말", ["FLÜSTERN Ann: spiele 말", "귓속말 Ann: spiele 말"]),
        ("unignore Ann", ["beachten Ann", "차단 해제 Ann"]),
        ("style color", ["stil farbe", "스타일 컬러"]),
        ("language de", ["sprache Deutsch", "언어 German"]),
    ] {
        let expected = parse::parse(english, ConnectFour).unwrap();
        for line in lines {
            assert_eq!(parse::parse(line, ConnectFour).as_ref(), Ok(&expected), "{line}");
        }
    }
}

#[test]
fn a_slip_is_compared_with_the_readers_language() {
    assert_eq!(Request::nearest("aufgebn", Language::German), Some(Request::Resign));
    assert_eq!(Request::nearest("비밀번오", Language::Korean), Some(Request::Password));
    assert_eq!(Request::nearest("aufgebn", Language::English), None);
}

#[test]
fn help_and_rules_fit_a_terminal_in_every_language() {
    use Situation::{AfterGame, Gathering, Invited, Waiting, Watching};
    let situations =
        [Waiting(Dice), Gathering(Dice), Invited, AfterGame, Watching, on_turn(ConnectFour)];
    for (language, port) in Language::ALL.into_iter().flat_map(|it| PORTS.map(|port| (it, port))) {
        for line in [
            "help",
            "help link",
            "help play",
            "rules connect four",
            "rules tic tac toe",
            "rules dice",
        ] {
            for situation in situations {
                let (mut codec, mut out) = (codec(port, Style::Classic), Vec::new());
                codec.language = language;
                codec.decode(Ok(line), viewer(situation), &is_present, &mut out);
                let text = String::from_utf8(out).unwrap();
                assert!((4..=24).contains(&text.lines().count()), "{text}");
                assert!(text.lines().all(|line| visible_width(line) <= 80), "{text}");
            }
        }
    }
}
