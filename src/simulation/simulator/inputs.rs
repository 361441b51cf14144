//! Generates the virtual clients' input: mostly what suits their situation, often not, and
//! sometimes garbage.

use super::organizer;
use crate::dialect::{Port, json};
use crate::games::GameKind;
use crate::hall::{Hall, Request, Situation, Viewer};
use crate::model::{Name, NameKey, Token};
use crate::simulation::rig::{UPGRADE, websocket_frame};
use crate::wire::java_utf;
use fastrand::Rng;

/// The end of one name, which no other bytes spell by chance.
pub const UNMISTAKABLE: &str = "zero0";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClientKind {
    ConnectFour,
    TicTacToe,
    JsonLines,
    Browser,
    Racer,
    Scraper,
}

impl ClientKind {
    pub fn port(self) -> Port {
        match self {
            ClientKind::ConnectFour | ClientKind::JsonLines => Port::ConnectFour,
            ClientKind::TicTacToe => Port::TicTacToe,
            ClientKind::Racer => Port::Dice,
            ClientKind::Browser | ClientKind::Scraper => Port::Web,
        }
    }

    pub fn first_bytes(self) -> Vec<u8> {
        match self {
            ClientKind::TicTacToe => b"start\r\n".into(),
            ClientKind::Browser => format!("{UPGRADE}\r\n").into(),
            ClientKind::Scraper => b"GET /metrics HTTP/1.0\r\n\r\n".into(),
            _ => Vec::new(),
        }
    }
}

/// A template is one request, as a typed line and as the inside of a JSON object. `$` marks what is
/// filled in: a Name, one that is likely Here, a Game, a Digit, a Password, the Secret of a link, a
/// login Card, the setup link's Key, the words of an Order, or a name with its Token or Login token.
type Template = (&'static str, &'static str);

const HELLO: &[Template] = &[
    ("$N", r#""hello","name":"$N""#),
    ("$N", r#""hello","name":"$N","password":"$P""#),
    ("$N", r#""hello",$T"#),
    ("$N", r#""hello",$T,"companion":true"#),
];
const PASSWORD: &[Template] = &[("$P", r#""hello","name":"$N","password":"$P""#)];
const MOVE: &[Template] = &[("$D", r#""move","move":$D"#)];
const ROLL: &[Template] = &[("roll", r#""roll""#), ("y", r#""roll""#)];
const ANSWER: &[Template] = &[("y", r#""accept""#), ("ja", r#""accept""#), ("n", r#""decline""#)];
const AGAIN: &[Template] =
    &[("rematch", r#""rematch""#), ("y", r#""accept""#), ("no", r#""decline""#)];
const GO: &[Template] = &[("go", r#""go""#), ("", r#""ping""#), ("", r#""ping""#)];
const IDLE: &[Template] = &[("", r#""ping""#)];
const SEEK: &[Template] = &[
    ("play $G", r#""play","game":"$G""#),
    ("play $G", r#""play","game":"$G""#),
    ("wait for game: $G", r#""wait","game":"$G""#),
    ("start game: $N", r#""invite","name":"$N""#),
    ("watch $N", r#""watch","name":"$N""#),
    ("watch $H", r#""resume_watching","names":["$H","$H"]"#),
    ("who $N", r#""who","names":["$N","P1"]"#),
    ("watch P1", r#""watch","name":"P1""#),
    ("register", r#""register","password":"$P""#),
];
const OTHER: &[Template] = &[
    ("play computer $D $G", r#""play_computer","level":$D,"game":"$G""#),
    ("play computer $G second", r#""play_computer","second":true,"game":"$G""#),
    ("hint", r#""hint""#),
    ("resign", r#""resign""#),
    ("board", r#""board""#),
    ("cancel", r#""cancel""#),
    ("cancel", r#""cancel""#),
    ("show players", r#""players""#),
    ("show games $D", r#""games""#),
    ("rules $G", r#""rules","game":"$G""#),
    ("start", r#""qr_code","text":"$S""#),
    ("$D$D", r#""move","move":"$D""#),
    ("list", r#""partners","game":"$G""#),
    ("style color", r#""follow_lobby""#),
    ("style classic", r#""unfollow_lobby""#),
    ("say well done!", r#""say","text":"a\r\nb""#),
    ("shout hello", r#""say","text":"gg","players":["$N","$N"]"#),
    ("say gg", r#""say","text":"hi","channel":"lobby""#),
    ("tell \"$N\" hi", r#""tell","name":"$N","text":"hi","person":$D"#),
    ("tell $N: hello", r#""tell","name":"$N","text":"hi""#),
    ("ignore $N", r#""ignore","name":"$N""#),
    ("unignore $N", r#""unignore","name":"$N""#),
    ("password", r#""change_password","password":"$P","new_password":"$P""#),
    ("unregister", r#""unregister","password":"$P""#),
    ("top $G", r#""ladder""#),
    ("history $N", r#""history""#),
    ("history $N $D", r#""ratings","name":"$N","game":"$G""#),
    ("replay $D", r#""replay","number":$D"#),
    ("help", r#""help""#),
    ("shwo players", r#""shwo""#),
    ("exit", r#""bye""#),
];
/// More requests for the lobby: languages, reports, tournaments, reviews and timed games.
const LOBBY: &[Template] = &[
    ("language: de", r#""language","language":"de""#),
    ("언어 한국어", r#""language","language":"ko""#),
    ("spiele computer $D danach", r#""language","default_language":"de""#),
    ("report $N", r#""report","name":"$N""#),
    ("join T0", r#""join","tournament":"T0""#),
    ("join", r#""join","tournament":"T1""#),
    ("withdraw", r#""withdraw""#),
    ("standings", r#""standings""#),
    ("pairings round $D", r#""pairings""#),
    ("tournaments", r#""tournaments""#),
    ("tournaments $D", r#""boards""#),
    ("withdraw T0", r#""unfollow_tournament""#),
    ("standings T0", r#""follow_tournament","tournament":"T0","boards":true"#),
    ("pairings T1", r#""follow_tournament""#),
    ("review", r#""review""#),
    ("review", r#""review_position","played":$D"#),
    ("style plain", r#""ping""#),
    ("", r#""make_password""#),
    ("", r#""end_login_token",$L"#),
    ("review $D", r#""review","number":$D"#),
    ("play computer $D $G 0.0$D+0.$D", r#""play_computer","clock":{"base_millis":$D00}"#),
    ("play computer $G $D0ms/move random", r#""play_computer","move_millis":$D0,"game":"$G""#),
    ("play computer from $D$D $D+1", r#""play_computer","opening":[$D,$D],"first":"you""#),
    ("play computer from $D", r#""play_computer","opening":[$D],"practice":true"#),
];
/// What mostly accounts ask for, as pupils or as organizers.
const SCHOOL: &[Template] = &[
    ("vote $D", r#""vote","move":$D"#),
    ("stimme 4", r#""vote","move":4,"number":$D"#),
    ("question", r#""question""#),
    ("frage", r#""question","group":"7b""#),
    ("top group 7b", r#""ladder","group":"7b""#),
    ("puzzle homework", r#""stay_logged_in""#),
    ("say good game", r#""admin","words":$O"#),
    ("question 7b", r#""admin","words":$O"#),
    ("vote $D", r#""admin","words":$O"#),
];
const CHALLENGE: &[Template] = &[
    ("challenge $H $G", r#""challenge","name":"$H","game":"$G""#),
    ("play $N $G 0.$D+0 second", r#""challenge","name":"$N","move_millis":$D000,"first":"you""#),
    ("accept", r#""accept""#),
    ("accept $N", r#""accept","name":"$N""#),
    ("decline $N", r#""decline","name":"$N""#),
    ("cancel $N", r#""cancel","name":"$N""#),
    ("play $G 1+1", r#""play","game":"$G","clock":{"base_millis":60000,"increment_millis":1000}"#),
    ("play $G first", r#""play","game":"$G","keep_searching":true"#),
    ("wait for game $G 1+1 random", r#""wait","game":"$G","first":"me""#),
    ("link $G casual", r#""create_link","game":"$G""#),
    ("open $S", r#""open_link","secret":"$S""#),
    ("open $S", r#""open_link","secret":"$S""#),
    ("cancel link $S", r#""cancel_link","secret":"$S""#),
    ("who p$D", r#""games","search":"p$D""#),
];
const TOKEN_LOGIN: &[Template] = &[
    ("$N", r#""hello",$L"#),
    ("$N", r#""hello",$L"#),
    ("$N", r#""hello","card":"$C""#),
    ("$N", r#""setup","secret":"$K","name":"$N","password":"$P""#),
];
const PUZZLES: &[Template] = &[
    ("puzzle", r#""puzzle""#),
    ("puzzle $G", r#""puzzle","game":"$G""#),
    ("puzzle fork", r#""puzzle","theme":"four""#),
    ("puzzle $D", r#""puzzle","number":$D"#),
    ("puzzle mine", r#""puzzle","mine":true"#),
    ("puzzle next", r#""puzzle","daily":true"#),
    ("puzzle again", r#""puzzle","homework":true"#),
    ("learn $D", r#""puzzle","step":$D"#),
    ("learn", r#""learn""#),
    ("homework", r#""homework""#),
];
const IN_GAME: &[Template] = &[
    ("draw", r#""offer_draw""#),
    ("refuse draw", r#""decline_draw""#),
    ("refuse takeback", r#""decline_takeback""#),
    ("takeback", r#""takeback""#),
    ("takeback", r#""takeback""#),
    ("abort", r#""abort""#),
    ("clock", r#""clock""#),
];

const ALL: [&[Template]; 15] = [
    HELLO,
    PASSWORD,
    MOVE,
    ROLL,
    ANSWER,
    AGAIN,
    GO,
    SEEK,
    OTHER,
    LOBBY,
    SCHOOL,
    CHALLENGE,
    TOKEN_LOGIN,
    PUZZLES,
    IN_GAME,
];

/// Input for the full screen: ways to open it, keys, clicks, sizes, and ways to close it.
const KEYS: &[&[u8]] = &[
    b"screen\r\n\xff\xfd\x01",
    b"screen\r\n\xff\xfd\x01",
    b"screen\r\n",
    b"\xff\xfd\x01",
    b"\xff\xfe\x01",
    b"\x03",
    b"\x1b",
    b"\x1b[A\r",
    b"\x1b[B\x1b[B\r",
    b"\x1b[C\r",
    b"\t\r",
    b"\x1b[200~resign\r\x1b[201~",
    b"\x1b[200~",
    b"\x1b[6~",
    b"\x1b[<0;9;5M\x1b[<0;9;5M",
    b"\xff\xfa\x1f\0\x28\0\x0c\xff\xf0",
    b"\xff\xfa\x1f\x01\0\x01\0\xff\xf0",
];

pub struct InputGenerator {
    /// Tokens issued before the last restart, of which the hall knows only the hashes.
    pub former_tokens: Vec<(Name, Token)>,
    pub login_tokens: Vec<(Name, Token)>,
    pub cards: Vec<Token>,
    pub setup_secret: Option<Token>,
    rng: Rng,
    names: usize,
    /// Most clients of an episode prefer one game and one kind of client, so that tables and races
    /// fill.
    favourite: (GameKind, ClientKind),
}

impl InputGenerator {
    pub fn new(mut rng: Rng, crowd: usize) -> InputGenerator {
        let favourite = (GameKind::ALL[rng.usize(..3)], any_kind(&mut rng));
        InputGenerator {
            former_tokens: Vec::new(),
            login_tokens: Vec::new(),
            cards: Vec::new(),
            setup_secret: None,
            rng,
            names: crowd + crowd / 2,
            favourite,
        }
    }

    pub fn client_kind(&mut self) -> ClientKind {
        if self.rng.u8(..3) == 0 { self.favourite.1 } else { any_kind(&mut self.rng) }
    }

    pub fn name(&mut self) -> String {
        let initial = if self.rng.u8(..8) == 0 { 'p' } else { 'P' };
        match self.rng.usize(..self.names) {
            0 => format!("{initial}{UNMISTAKABLE}"),
            number => format!("{initial}{number}"),
        }
    }

    /// Notes the login tokens in what a client has read.
    pub fn overhear(&mut self, bytes: &[u8]) {
        let text = String::from_utf8_lossy(bytes);
        let tokens = text.split(r#""login_token","name":""#).skip(1).filter_map(|rest| {
            let (name, rest) = rest.split_once(r#"","token":""#)?;
            Name::new(name).ok().zip(Token::parse(rest.get(..32)?))
        });
        self.login_tokens.extend(tokens);
    }

    /// Picks the words of an admin command that is not about a tournament.
    pub fn order(&mut self, hall: &Hall) -> Vec<String> {
        let orders = if self.rng.u8(..3) == 0 { organizer::RARE } else { organizer::USUAL };
        let order = *self.rng.choice(orders).unwrap();
        self.fill(order, true, hall).split(' ').map(String::from).collect()
    }

    pub fn next_input(
        &mut self,
        kind: ClientKind,
        viewer: Option<Viewer>,
        hall: &Hall,
        out: &mut Vec<u8>,
    ) {
        let situation = viewer.map_or(Situation::Idle, |viewer| viewer.situation);
        if self.rng.u8(..150) == 0 {
            let length = if self.rng.u8(..8) == 0 { 5000 } else { self.rng.usize(..12) };
            return out.extend(
                (0..length).map(|_| self.rng.u8(..).max(if length > 12 { b' ' } else { 0 })),
            );
        }
        let is_text = matches!(kind, ClientKind::ConnectFour | ClientKind::TicTacToe);
        if is_text && self.rng.u8(..24) == 0 {
            return out.extend(*self.rng.choice(KEYS).unwrap());
        }
        let (line, json) = match viewer.and_then(|viewer| viewer.puzzle) {
            Some(_) if self.rng.bool() => MOVE[0],
            _ => self.template(situation, viewer.is_some_and(|it| it.registered)),
        };
        match kind {
            ClientKind::Racer if situation == Situation::Naming => {
                java_utf::write_frame(out, format_args!("{}", self.name()));
            }
            ClientKind::Racer => {
                out.push(*self.rng.choice(b"\x01\x02\x03\x04\x05\x06\x01\x02\x01e\xc8").unwrap())
            }
            ClientKind::JsonLines => {
                out.extend(format!("{{\"type\":{}}}\n", self.fill(json, true, hall)).bytes())
            }
            ClientKind::Browser => {
                out.extend(websocket_frame(
                    format!("{{\"type\":{}}}", self.fill(json, true, hall)).as_bytes(),
                ));
            }
            _ => {
                out.extend(self.fill(line, false, hall).bytes());
                out.extend(self.rng.choice(["\r\n", "\n", "\r\0"]).unwrap().bytes());
            }
        }
    }

    fn template(&mut self, situation: Situation, is_registered: bool) -> Template {
        let templates = match (self.rng.u8(..100), situation) {
            (..6, _) => self.rng.choice(ALL).unwrap(),
            (..20, Situation::Naming | Situation::Password { named: false }) => TOKEN_LOGIN,
            (_, Situation::Naming) => HELLO,
            (_, Situation::Password { .. }) => PASSWORD,
            (..18, _) => OTHER,
            (..28, Situation::Playing { .. }) => IN_GAME,
            (_, Situation::Playing { game, .. }) if game.is_thrown() => ROLL,
            (_, Situation::Playing { .. }) => MOVE,
            (..21, _) => PUZZLES,
            (..28, _) => LOBBY,
            (..46, _) => CHALLENGE,
            (90.., _) if is_registered => SCHOOL,
            (_, Situation::Invited) => ANSWER,
            (..70, Situation::AfterGame) => AGAIN,
            (_, Situation::Gathering(_)) => GO,
            (..95, Situation::Watching) | (..70, Situation::Waiting(_) | Situation::Inviting) => {
                IDLE
            }
            _ => SEEK,
        };
        *self.rng.choice(templates).unwrap()
    }

    fn fill(&mut self, template: &str, is_json: bool, hall: &Hall) -> String {
        let mut parts = template.split('$');
        let mut text = String::from(parts.next().unwrap());
        for part in parts {
            let (mark, rest) = part.split_at(1);
            text += &match mark {
                "N" => self.name(),
                "H" => {
                    let mut names = std::iter::repeat_with(|| self.name()).take(8);
                    names.find(|it| hall.is_present(NameKey::of(it))).unwrap_or("P1".into())
                }
                "D" => self.rng.u8(..9).to_string(),
                "P" => if self.rng.u8(..6) == 0 { "guess" } else { "secret" }.into(),
                "S" => {
                    let secret = self.rng.choice(hall.link_secrets());
                    secret.map_or("none".into(), |secret| secret.to_string())
                }
                "C" => {
                    let latest = &self.cards[self.cards.len().saturating_sub(4)..];
                    self.rng.choice(latest).unwrap_or(&Token::NONE).to_string()
                }
                "K" => self.setup_secret.unwrap_or(Token::NONE).to_string(),
                "O" => format!("{:?}", self.order(hall)),
                "G" => {
                    let game = if self.rng.bool() {
                        self.favourite.0
                    } else {
                        GameKind::ALL[self.rng.usize(..3)]
                    };
                    game.id().replace('-', if is_json { "-" } else { " " })
                }
                "L" => match self.rng.choice(&self.login_tokens) {
                    Some((name, token)) => format!(r#""name":"{name}","login_token":"{token}""#),
                    None => format!(r#""name":"P0","login_token":"{:032}""#, 0),
                },
                _ => match self.rng.choice([hall.tokens(), self.former_tokens.clone()].concat()) {
                    Some((name, token)) => format!(r#""name":"{name}","token":"{token}""#),
                    None => r#""name":"P0","token":"none""#.into(),
                },
            };
            text += rest;
        }
        text
    }
}

fn any_kind(rng: &mut Rng) -> ClientKind {
    use ClientKind::*;
    let kinds = [
        ConnectFour,
        ConnectFour,
        TicTacToe,
        TicTacToe,
        JsonLines,
        Browser,
        Browser,
        Racer,
        Scraper,
    ];
    kinds[rng.usize(..kinds.len())]
}

#[test]
fn every_request_has_a_template() {
    let hall = Hall::new(Default::default(), [0; 16], Vec::new(), &[]);
    let (mut inputs, templates) = (InputGenerator::new(Rng::with_seed(0), 4), ALL.concat());
    let mut is_valid = |template| {
        let line = format!("{{\"type\":{}}}", inputs.fill(template, true, &hall));
        let (viewer, mut reply) = (Viewer::guest(Situation::Idle), Vec::new());
        json::decode(Ok(&line), viewer, &mut Default::default(), &mut reply);
        !reply.starts_with(br#"{"type":"error""#)
    };
    for (request, form) in Request::in_json() {
        let is_its = |json: &str| json.split('"').nth(1) == Some(form.name);
        assert!(templates.iter().any(|it| is_its(it.1) && is_valid(it.1)), "{request:?} in JSON");
    }
    let keys = KEYS.iter().map(|keys| String::from_utf8_lossy(keys));
    let lines: Vec<_> = templates.iter().map(|it| it.0.into()).chain(keys).collect();
    let typed = |line: &str| {
        let forms = Request::typable()
            .flat_map(|(it, form)| form.spellings.iter().zip(std::iter::repeat(it)));
        let fitting = forms.filter(|(spelling, _)| {
            line.strip_prefix(**spelling).is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
        });
        fitting.max_by_key(|(spelling, _)| spelling.len()).map(|(_, request)| request)
    };
    for (request, _) in Request::typable() {
        assert!(lines.iter().any(|line| typed(line) == Some(request)), "{request:?} as a line");
    }
}
