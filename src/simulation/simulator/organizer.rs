//! A simulated organizer who runs tournaments at random, and the final check of them.

use super::inputs::InputGenerator;
use crate::dialect::operator::AdminCommand;
use crate::games::GameKind;
use crate::simulation::rig::Rig;
use crate::tournament::State;
use fastrand::Rng;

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
pub fn order(rig: &Rig, inputs: &mut InputGenerator, rng: &mut Rng) -> AdminCommand {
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
            format!("{} {name}", rng.choice(["pause", "adjourn", "adjourn", "stop"]).unwrap())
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
    AdminCommand::Words(
        ["tournament"].into_iter().chain(words.split_whitespace()).map(String::from).collect(),
    )
}

/// Checks, long after all clients have left, that no tournament still runs, that the finished
/// ones have left memory, and that the store agrees with the hall.
pub fn check_deserted(rig: &Rig) {
    let (held, stored) = (rig.net.hall.tournaments(), rig.workers.tournaments.all());
    assert!(held.iter().all(|it| it.head.state != State::Running), "{held:?}");
    assert_eq!(
        held,
        stored.into_iter().filter(|it| it.head.state != State::Finished).collect::<Vec<_>>()
    );
}
