//! The commands that a player can type: their spellings, their help, and when they are of use.

use crate::dialect::typo;
use crate::hall::{Action, Situation, Viewer};
use crate::words::{Language, Phrase, ids, typed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Yes,
    No,
    Start,
    Go,
    Roll,
    Board,
    Hint,
    Clock,
    Draw,
    Takeback,
    Abort,
    Resign,
    Rematch,
    Cancel,
    Play,
    PlayComputer,
    Wait,
    Invite,
    Challenge,
    Accept,
    Decline,
    Link,
    OpenLink,
    CancelLink,
    List,
    ShowPlayers,
    ShowGames,
    Watch,
    Say,
    Tell,
    Ignore,
    Unignore,
    Report,
    Register,
    Password,
    Unregister,
    Top,
    History,
    Replay,
    Review,
    Tournaments,
    Join,
    Withdraw,
    Standings,
    Pairings,
    Screen,
    Style,
    Language,
    Rules,
    Help,
    Exit,
}

pub struct Entry {
    pub verb: Verb,
    /// In lower case, the usual one first.
    pub spellings: &'static [&'static str],
    pub usage: Phrase,
    pub help: Phrase,
}

const fn entry(
    verb: Verb,
    spellings: &'static [&'static str],
    usage: Phrase,
    help: Phrase,
) -> Entry {
    Entry { verb, spellings, usage, help }
}

/// In the order of `Verb`, which is the order of help.
#[rustfmt::skip]
pub static ENTRIES: [Entry; 51] = [
    entry(Verb::Yes, &["yes", "y", "ja", "j"], ids::usage_yes, ids::help_yes),
    entry(Verb::No, &["no", "n", "nein"], ids::usage_no, ids::help_no),
    entry(Verb::Start, &["start"], ids::usage_start, ids::help_start),
    entry(Verb::Go, &["go"], ids::usage_go, ids::help_go),
    entry(Verb::Roll, &["roll"], ids::usage_roll, ids::help_roll),
    entry(Verb::Board, &["board"], ids::usage_board, ids::help_board),
    entry(Verb::Hint, &["hint"], ids::usage_hint, ids::help_hint),
    entry(Verb::Clock, &["clock"], ids::usage_clock, ids::help_clock),
    entry(Verb::Draw, &["draw", "offer draw"], ids::usage_draw, ids::help_draw),
    entry(Verb::Takeback, &["takeback", "take back", "undo"], ids::usage_takeback, ids::help_takeback),
    entry(Verb::Abort, &["abort"], ids::usage_abort, ids::help_abort),
    entry(Verb::Resign, &["resign"], ids::usage_resign, ids::help_resign),
    entry(Verb::Rematch, &["rematch", "play again"], ids::usage_rematch, ids::help_rematch),
    entry(Verb::Cancel, &["cancel"], ids::usage_cancel, ids::help_cancel),
    entry(Verb::Play, &["play"], ids::usage_play, ids::help_play),
    entry(Verb::PlayComputer, &["play computer", "challenge computer"], ids::usage_play_computer, ids::help_play_computer),
    entry(Verb::Wait, &["wait for game"], ids::usage_wait, ids::help_wait),
    entry(Verb::Invite, &["start game", "invite", "match"], ids::usage_invite, ids::help_invite),
    entry(Verb::Challenge, &["challenge"], ids::usage_challenge, ids::help_challenge),
    entry(Verb::Accept, &["accept"], ids::usage_accept, ids::help_accept),
    entry(Verb::Decline, &["decline"], ids::usage_decline, ids::help_decline),
    entry(Verb::Link, &["link"], ids::usage_link, ids::help_link),
    entry(Verb::OpenLink, &["open", "open link"], ids::usage_open_link, ids::help_open_link),
    entry(Verb::CancelLink, &["cancel link"], ids::usage_cancel_link, ids::help_cancel_link),
    entry(Verb::List, &["list"], ids::usage_list, ids::help_list),
    entry(Verb::ShowPlayers, &["show players", "players", "who"], ids::usage_show_players, ids::help_show_players),
    entry(Verb::ShowGames, &["show games", "games"], ids::usage_show_games, ids::help_show_games),
    entry(Verb::Watch, &["watch", "observe"], ids::usage_watch, ids::help_watch),
    entry(Verb::Say, &["say"], ids::usage_say, ids::help_say),
    entry(Verb::Tell, &["tell"], ids::usage_tell, ids::help_tell),
    entry(Verb::Ignore, &["ignore"], ids::usage_ignore, ids::help_ignore),
    entry(Verb::Unignore, &["unignore"], ids::usage_unignore, ids::help_unignore),
    entry(Verb::Report, &["report"], ids::usage_report, ids::help_report),
    entry(Verb::Register, &["register"], ids::usage_register, ids::help_register),
    entry(Verb::Password, &["password"], ids::usage_password, ids::help_password),
    entry(Verb::Unregister, &["unregister"], ids::usage_unregister, ids::help_unregister),
    entry(Verb::Top, &["top"], ids::usage_top, ids::help_top),
    entry(Verb::History, &["history"], ids::usage_history, ids::help_history),
    entry(Verb::Replay, &["replay"], ids::usage_replay, ids::help_replay),
    entry(Verb::Review, &["review"], ids::usage_review, ids::help_review),
    entry(Verb::Tournaments, &["tournaments", "tournament"], ids::usage_tournaments, ids::help_tournaments),
    entry(Verb::Join, &["join"], ids::usage_join, ids::help_join),
    entry(Verb::Withdraw, &["withdraw"], ids::usage_withdraw, ids::help_withdraw),
    entry(Verb::Standings, &["standings"], ids::usage_standings, ids::help_standings),
    entry(Verb::Pairings, &["pairings"], ids::usage_pairings, ids::help_pairings),
    entry(Verb::Screen, &["screen"], ids::usage_screen, ids::help_screen),
    entry(Verb::Style, &["style"], ids::usage_style, ids::help_style),
    entry(Verb::Language, &["language"], ids::usage_language, ids::help_language),
    entry(Verb::Rules, &["rules", "anleitung"], ids::usage_rules, ids::help_rules),
    entry(Verb::Help, &["help", "hilfe", "?"], ids::usage_help, ids::help_help),
    entry(Verb::Exit, &["exit", "quit", "bye"], ids::usage_exit, ids::help_exit),
];

impl Verb {
    pub fn entry(self) -> &'static Entry {
        &ENTRIES[self as usize]
    }

    pub fn spelling(self) -> &'static str {
        self.entry().spellings[0]
    }

    /// The usual spelling of a language that has its own.
    pub fn spelling_in(self, language: Language) -> &'static str {
        let own = Verb::spellings_of(language).find(|&(verb, _)| verb == self);
        own.map_or(self.spelling(), |(_, words)| words)
    }

    /// Those that a language adds to the English ones.
    pub fn spellings_of(language: Language) -> impl Iterator<Item = (Verb, &'static str)> {
        typed::commands(language).filter_map(|(own, english)| Some((Verb::spelled(english)?, own)))
    }

    pub fn spelled(english: &str) -> Option<Verb> {
        ENTRIES.iter().find(|entry| entry.spellings.contains(&english)).map(|entry| entry.verb)
    }

    /// Whether help lists it for a player who has a name.
    pub fn is_offered(self, viewer: Viewer) -> bool {
        viewer.may(match self {
            Verb::Start => return false,
            // There they only answer the question of a rematch.
            Verb::Yes | Verb::No | Verb::Cancel if viewer.situation == Situation::AfterGame => {
                return false;
            }
            Verb::Yes | Verb::No => Action::Answer,
            Verb::Go => Action::Go,
            Verb::Roll => Action::Roll,
            Verb::Board => Action::Board,
            Verb::Hint => Action::Hint,
            Verb::Clock => Action::Board,
            Verb::Draw => Action::OfferDraw,
            Verb::Takeback => Action::Takeback,
            Verb::Abort => Action::Abort,
            Verb::Resign => Action::Resign,
            Verb::Rematch => Action::Rematch,
            Verb::Cancel => Action::Cancel,
            Verb::Play | Verb::PlayComputer | Verb::Wait | Verb::Invite => Action::FindGame,
            Verb::Challenge | Verb::Link | Verb::OpenLink => Action::Challenge,
            Verb::Accept | Verb::Decline | Verb::CancelLink => Action::Respond,
            Verb::Watch => Action::FindGame,
            Verb::List | Verb::ShowPlayers => Action::Browse,
            Verb::Top | Verb::History | Verb::Replay => Action::LookUp,
            Verb::Review => Action::Browse,
            Verb::Tournaments | Verb::Join | Verb::Withdraw => Action::Socialize,
            Verb::Standings | Verb::Pairings | Verb::Unignore => Action::Socialize,
            Verb::Register => Action::Register,
            Verb::Password | Verb::Unregister => Action::ChangeAccount,
            Verb::ShowGames | Verb::Say | Verb::Tell | Verb::Ignore | Verb::Report => {
                Action::Socialize
            }
            Verb::Language | Verb::Screen => Action::Anytime,
            Verb::Style | Verb::Rules | Verb::Help | Verb::Exit => Action::Anytime,
        })
    }

    /// The command that `line` may be a slip for.
    pub fn nearest(line: &str, language: Language) -> Option<Verb> {
        let english = ENTRIES.iter().flat_map(|e| e.spellings.iter().map(|&words| (e.verb, words)));
        let all = Verb::spellings_of(language).chain(english);
        typo::meant(
            line,
            all.filter(|(verb, _)| !matches!(verb, Verb::Yes | Verb::No | Verb::Start)),
        )
    }
}

/// On the Tic Tac Toe port a name by itself is an invitation, and a new command must not take that
/// from a player called `Who`. So only the commands that begin with these words come before a
/// name. The list never grows.
pub fn outranks_names(line: &str) -> bool {
    const FIRST_WORDS: &str = "anleitung,board,bye,cancel,exit,go,help,hilfe,hint,history,ignore,\
        j,ja,list,n,nein,no,password,play,quit,register,rematch,replay,resign,roll,rules,say,show,\
        start,style,tell,top,unignore,unregister,wait,watch,y,yes";
    let first = line.split_whitespace().next().unwrap_or_default();
    // In the first release `ignore` needed a name, and `cancel` took none.
    let newer = if line.split_whitespace().count() == 1 { "ignore" } else { "cancel" };
    !first.eq_ignore_ascii_case(newer)
        && FIRST_WORDS.split(',').any(|word| word.eq_ignore_ascii_case(first))
}
