//! A simulated organizer who gives admin commands at random, and the checks of the tournaments.

use super::inputs::InputGenerator;
use crate::dialect::{admin, operator};
use crate::games::GameKind;
use crate::hall::{AdminCommand, Lane};
use crate::model::NameKey;
use crate::simulation::rig::Rig;
use crate::tournament::State;
use fastrand::Rng;
use std::collections::BTreeSet;

/// The admin commands that keep a class going, with the marks of the clients' templates. Those that
/// shut players out are rarer than those that let them in again.
pub const USUAL: &[&str] = &[
    "set guests on",
    "set guests on",
    "set registration on",
    "role $H organizer",
    "accounts add $N --group 7b",
    "accounts move $H --group 7b",
    "accounts move $H --group 7b",
    "accounts rename $N $N",
    "question ask 7b $D$D",
    "question ask 7b $D --game $G",
    "question play 7b $D",
    "question reveal 7b",
];
pub const RARE: &[&str] = &[
    "status --json",
    "setup",
    "certificate",
    "settings",
    "set guests off",
    "set registration off",
    "set chat phrases",
    "set chat games",
    "set chat all",
    "set talk-log 1m",
    "set talk-log off",
    "set language de",
    "set language en",
    "stop --after-games",
    "players",
    "games",
    "announce Well done!",
    "kick $N",
    "ban $N --for 20s",
    "ban 192.0.2.0/24 --for 5s",
    "unban $N",
    "mute $H 30s",
    "unmute $H",
    "bans",
    "reports",
    "close-report $D",
    "close-report all",
    "talk $N",
    "upload first $N+$N",
    "upload more +$N",
    "accounts import - --group 7b",
    "accounts import - --dry-run",
    "accounts import - --dry-run --rows",
    "accounts list --csv",
    "accounts move $N --group 8a",
    "accounts delete $N",
    "accounts delete $N --forget",
    "accounts delete --group 7b --forget",
    "groups",
    "group organizers 7b",
    "group share 7b $H",
    "group share 7b $H --only",
    "group unshare 7b $H",
    "reset-password $N",
    "role $N player",
    "notice 7b",
    "notice 7b Well done, $N!",
    "progress --group 7b",
    "question ask 7b --puzzle $D",
    "question ask 7b --replay $D --played $D",
    "question show 7b",
    "question close 7b",
    "homework set 7b Forks --theme fork --count 2",
    "homework list 7b",
    "homework results 7b Forks",
    "homework delete 7b Forks",
    "export standings",
    "export games --group 7b",
    "tournament list",
    "tournament create T0 --format swiss --group 7b --group 8a",
    "tournament start T0",
    "tournament adjourn T0",
    "tournament resume T0",
];

const FORMATS: [&str; 5] =
    ["round-robin", "round-robin --league", "swiss", "knockout", "arena --length 1m"];
const OPTIONS: [&str; 7] = [
    "--start-with 4",
    "--pause 2s",
    "--games 2",
    "--openings 2",
    "--move-time 3s",
    "--starts-in 20s",
    "--casual",
];

/// Picks a tournament command, usually one that suits the tournament's state.
pub fn tournament_order(
    rig: &Rig,
    inputs: &mut InputGenerator,
    rng: &mut Rng,
) -> operator::AdminCommand {
    let name = format!("T{}", rng.u8(..2));
    let known = rig.tournaments().into_iter().find(|it| it.head.name.as_str() == name);
    let entrant =
        known.as_ref().and_then(|it| rng.choice(&it.entrants)).map(|it| it.name.to_string());
    let entrant = entrant.unwrap_or_default();
    let words = match (known.map(|it| (it.head.state, it.entrants.len())), rng.u8(..20)) {
        (None, _) => {
            let (format, game) = (rng.choice(FORMATS).unwrap(), rng.choice(GameKind::ALL).unwrap());
            let options = OPTIONS.into_iter().filter(|_| rng.u8(..4) == 0).collect::<Vec<_>>();
            format!(
                "create {name} --format {format} --game {} --no-show 5s {}",
                game.id(),
                options.join(" ")
            )
        }
        (_, 0) => format!("remove {name} {entrant}"),
        (_, 1) => {
            let result = rng.choice(["win", "draw", "loss"]).unwrap();
            format!("result {name} {} {entrant} {result}", rng.u8(1..3))
        }
        (_, 2) => format!("add {name} computer:{}", rng.u8(1..3)),
        (Some((State::Finished, _)), 5..) => format!("delete {name}"),
        (Some((State::Open, 3..)), ..10) => format!("start {name}"),
        (Some((State::Paused, _)), ..15) => format!("resume {name}"),
        (_, 3) => {
            let verb = rng.choice(["pause", "adjourn", "adjourn", "stop", "delete"]).unwrap();
            format!("{verb} {name}")
        }
        (_, 4) => format!("{} {name}", rng.choice(["standings", "games"]).unwrap()),
        (_, 5) => format!("forfeit {name} {entrant}"),
        (_, 6) => {
            let option =
                rng.choice(["--rounds 2", "--rounds 4", "--pause 0", "--pause 3s", "--no-show 9s"]);
            format!("edit {name} {}", option.unwrap())
        }
        _ => format!("add {name} {}", inputs.name()),
    };
    operator::AdminCommand::Words(
        ["tournament"].into_iter().chain(words.split_whitespace()).map(String::from).collect(),
    )
}

/// Checks that the store has all of each finished tournament that is about to leave memory.
pub fn check_finished(rig: &Rig) {
    let hall = &rig.net.hall;
    for held in hall.tournaments_at_rest().filter(|_| hall.jobs().len(Lane::Writes) == 0) {
        assert_eq!(Some(held), rig.workers.tournaments.find(held.head.id).as_ref());
    }
}

/// Checks, long after all clients have left, that no tournament still runs, that the finished
/// ones have left memory, and that the store agrees with the hall.
pub fn check_deserted(rig: &Rig) {
    let (held, stored) = (rig.net.hall.tournaments(), rig.workers.tournaments.all());
    assert!(held.iter().all(|it| it.head.state != State::Running), "{held:?}");
    let rows = rig.net.hall.tournament_rows(NameKey::of(""));
    let mut listed: Vec<_> = rows.map(|it| &it.tournament.head).collect();
    listed.sort_by_key(|head| head.id);
    assert_eq!(listed, stored.iter().map(|it| &it.head).collect::<Vec<_>>());
    assert_eq!(
        held,
        stored.into_iter().filter(|it| it.head.state != State::Finished).collect::<Vec<_>>()
    );
}

#[test]
fn every_admin_command_is_given() {
    let (mut rig, mut rng) = (Rig::default(), Rng::with_seed(0));
    let (mut inputs, mut given) = (InputGenerator::new(rng.fork(), 4), BTreeSet::new());
    for _ in 0..1500 {
        let about_tournament = tournament_order(&rig, &mut inputs, &mut rng);
        rig.net.order(rig.now, &about_tournament);
        rig.settle();
        let parsed = admin::parse(&inputs.order(&rig.net.hall)).expect("a command of the tables");
        for (command, _) in admin::parse(about_tournament.words()).into_iter().chain([parsed]) {
            let inner = match &command {
                AdminCommand::Tournament(_, it) => format!("TournamentAdminCommand::{it:?}"),
                AdminCommand::Class(_, it) => format!("ClassAdminCommand::{it:?}"),
                AdminCommand::Homework(_, it) => format!("HomeworkCommand::{it:?}"),
                _ => String::new(),
            };
            given.extend([format!("AdminCommand::{command:?}"), inner].map(|it| variant(&it)));
        }
    }
    for (name, source) in [
        ("AdminCommand", include_str!("../../hall/admin/api.rs")),
        ("HomeworkCommand", include_str!("../../hall/admin/api.rs")),
        ("ClassAdminCommand", include_str!("../../hall/classes/api.rs")),
        ("TournamentAdminCommand", include_str!("../../hall/tournaments/api.rs")),
    ] {
        let body = source.split_once(&format!("pub enum {name} {{")).unwrap().1;
        let lines = body.lines().take_while(|&line| line != "}").map(str::trim);
        for line in lines.filter(|line| line.starts_with(char::is_uppercase)) {
            assert!(given.contains(&variant(&format!("{name}::{line}"))), "no {name}::{line}");
        }
    }
}

/// Cuts the fields off a variant.
fn variant(text: &str) -> String {
    text.split([' ', '(', ',']).next().unwrap().into()
}
