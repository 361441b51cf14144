//! The commands that a player can type: their spellings, their help, and when they are of use.

use crate::hall::{Action, Situation, Viewer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Yes,
    No,
    Start,
    Go,
    Roll,
    Board,
    Hint,
    Resign,
    Rematch,
    Cancel,
    Play,
    PlayComputer,
    Wait,
    Invite,
    List,
    ShowPlayers,
    ShowGames,
    Watch,
    Say,
    Tell,
    Ignore,
    Unignore,
    Register,
    Password,
    Unregister,
    Top,
    History,
    Replay,
    Style,
    Rules,
    Help,
    Exit,
}

pub struct Entry {
    pub verb: Verb,
    /// In lower case. Help shows the first.
    pub spellings: &'static [&'static str],
    /// What follows the spelling in help.
    pub arguments: &'static str,
    pub about: &'static str,
}

const fn entry(
    verb: Verb,
    spellings: &'static [&'static str],
    arguments: &'static str,
    about: &'static str,
) -> Entry {
    Entry { verb, spellings, arguments, about }
}

/// In the order of `Verb`, which is the order of help.
#[rustfmt::skip]
pub static ENTRIES: [Entry; 32] = [
    entry(Verb::Yes, &["yes", "y", "ja", "j"], "", "accept (also y)"),
    entry(Verb::No, &["no", "n", "nein"], "", "decline (also n)"),
    entry(Verb::Start, &["start"], "", "begin, by giving your name"),
    entry(Verb::Go, &["go"], "", "start the race, once two are seated"),
    entry(Verb::Roll, &["roll"], "", "throw the die (also y)"),
    entry(Verb::Board, &["board"], "", "show the board again"),
    entry(Verb::Hint, &["hint"], "", "ask for the best move"),
    entry(Verb::Resign, &["resign"], "", "give up this game"),
    entry(Verb::Rematch, &["rematch", "play again"], "", "another game with the same opponent"),
    entry(Verb::Cancel, &["cancel"], "", "stop waiting, inviting or watching"),
    entry(Verb::Play, &["play"], " [GAME]", "play with whoever is willing"),
    entry(Verb::PlayComputer, &["play computer"], " [LEVEL] [GAME]", "levels 1 to 5; add 'second' to let it begin"),
    entry(Verb::Wait, &["wait for game"], "[: GAME]", "let others invite you"),
    entry(Verb::Invite, &["start game"], ": NAME", "invite a player who is waiting"),
    entry(Verb::List, &["list"], " [GAME]", "who is free for a game"),
    entry(Verb::ShowPlayers, &["show players"], " [PAGE]", "everybody who is here"),
    entry(Verb::ShowGames, &["show games"], " [PAGE]", "the games under way"),
    entry(Verb::Watch, &["watch"], " NAME", "follow that player's game"),
    entry(Verb::Say, &["say"], " TEXT", "talk to your game, or else to the lobby"),
    entry(Verb::Tell, &["tell"], " NAME: TEXT", "talk to one player"),
    entry(Verb::Ignore, &["ignore"], " NAME", "hear no more from one ('unignore' undoes it)"),
    entry(Verb::Unignore, &["unignore"], " NAME", "hear from that player again"),
    entry(Verb::Register, &["register"], "", "keep your name, games and rating"),
    entry(Verb::Password, &["password"], "", "change your password"),
    entry(Verb::Unregister, &["unregister"], "", "delete your account"),
    entry(Verb::Top, &["top"], " [GAME]", "the ladder"),
    entry(Verb::History, &["history"], " [NAME]", "past games"),
    entry(Verb::Replay, &["replay"], " N", "stored game number N, move by move"),
    entry(Verb::Style, &["style"], " color|classic", "how boards are drawn"),
    entry(Verb::Rules, &["rules", "anleitung"], " [GAME]", "how to play (also anleitung)"),
    entry(Verb::Help, &["help", "hilfe", "?"], "", "these commands (also hilfe)"),
    entry(Verb::Exit, &["exit", "quit", "bye"], "", "leave (also quit, bye)"),
];

impl Verb {
    pub fn entry(self) -> &'static Entry {
        &ENTRIES[self as usize]
    }

    /// Whether help lists it for a player who has a name.
    pub fn is_offered(self, viewer: Viewer) -> bool {
        viewer.may(match self {
            Verb::Start | Verb::Unignore => return false,
            // There they are other words for `rematch` and `cancel`, and help must fit a screen.
            Verb::Yes | Verb::No if viewer.situation == Situation::AfterGame => return false,
            Verb::Yes | Verb::No => Action::Answer,
            Verb::Go => Action::Go,
            Verb::Roll => Action::Roll,
            Verb::Board => Action::Board,
            Verb::Hint => Action::Hint,
            Verb::Resign => Action::Resign,
            Verb::Rematch => Action::Rematch,
            Verb::Cancel => Action::Cancel,
            Verb::Play | Verb::PlayComputer | Verb::Wait | Verb::Invite => Action::FindGame,
            Verb::Watch => Action::FindGame,
            Verb::List | Verb::ShowPlayers => Action::Browse,
            Verb::Top | Verb::History | Verb::Replay => Action::Browse,
            Verb::Register => Action::Register,
            Verb::Password | Verb::Unregister => Action::ChangeAccount,
            Verb::ShowGames | Verb::Say | Verb::Tell | Verb::Ignore => Action::Socialize,
            Verb::Style | Verb::Rules | Verb::Help | Verb::Exit => Action::Anytime,
        })
    }

    /// The command that `line` is most like; `help` if it is like none.
    pub fn nearest(line: &str) -> Verb {
        const LEAST_LIKENESS: f64 = 0.4;
        /// Longer than any spelling, so that a long line costs no more than a short one.
        const COMPARED_CHARACTERS: usize = 18;
        let head: String = line.chars().take(COMPARED_CHARACTERS).collect();
        let head = head.to_lowercase().replace(':', " ");
        let typed: Vec<&str> = head.split_whitespace().collect();
        let commands =
            ENTRIES.iter().filter(|e| !matches!(e.verb, Verb::Yes | Verb::No | Verb::Start));
        let mut best = (Verb::Help, LEAST_LIKENESS);
        for entry in commands {
            for spelling in entry.spellings {
                let likeness = likeness(&typed, spelling);
                if likeness > best.1 {
                    best = (entry.verb, likeness);
                }
            }
        }
        best.0
    }
}

/// From 0 to 1. One right word of a longer command counts for about as much as one slip.
fn likeness(typed: &[&str], spelling: &str) -> f64 {
    let compared = typed[..typed.len().min(spelling.split(' ').count())].join(" ");
    let letters = compared.chars().count().max(spelling.len());
    let by_letters = 1.0 - strsim::osa_distance(&compared, spelling) as f64 / letters as f64;
    let shares_word = spelling.split(' ').any(|word| typed.first() == Some(&word));
    if shares_word { 0.7 + 0.3 * by_letters } else { by_letters }
}
