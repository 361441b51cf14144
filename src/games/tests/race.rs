use crate::games::dice_race::{CatchRule, Effect, Piece, Race, RaceSettings, Roll, Square};
use crate::games::rules::Rules;
use crate::games::{MoveError, Outcome, Seat};
use crate::limits::{DICE_TABLE_ROLLS, RACE_SEATS};
use std::collections::{BTreeMap, HashSet};

const FIXED: RaceSettings =
    RaceSettings { squares: 25, shuffled: false, catch: CatchRule::IgnoreSquare };

pub fn any_settings(rng: &mut fastrand::Rng) -> RaceSettings {
    RaceSettings {
        squares: rng.choice([10, 11, 25, 60, 200]).unwrap(),
        shuffled: rng.bool(),
        catch: rng.choice([CatchRule::IgnoreSquare, CatchRule::ApplySquare]).unwrap(),
    }
}

fn layout(settings: RaceSettings, seed: u64) -> String {
    let race = Race::open(settings, &mut fastrand::Rng::with_seed(seed));
    race.track().iter().map(|&square| ['.', 'J', 'B', 'I'][square as usize]).collect()
}

#[test]
fn the_fixed_layout_follows_the_multiples_of_three_four_and_five() {
    assert_eq!(layout(FIXED, 0), "...JBIJ.BJI.J..JB.J.BJ..J");
}

#[test]
fn a_random_layout_shuffles_all_squares_but_the_start() {
    let sorted = |layout: &str| {
        let mut squares: Vec<char> = layout.chars().collect();
        squares.sort();
        squares
    };
    let layouts: HashSet<_> =
        (0..50).map(|seed| layout(RaceSettings { shuffled: true, ..FIXED }, seed)).collect();
    assert_eq!(layouts.len(), 50);
    for shuffled in layouts {
        assert!(shuffled.starts_with('.'), "{shuffled}");
        assert_eq!(sorted(&shuffled), sorted(&layout(FIXED, 0)));
    }
}

#[test]
fn a_table_at_which_nobody_gets_ahead_is_drawn() {
    let mut race = Race::open(FIXED, &mut fastrand::Rng::with_seed(0)).in_turns(2);
    for _ in 0..DICE_TABLE_ROLLS {
        // Square 4 sends a roll of 4 back to the start.
        race.roll(race.to_move().unwrap(), 4).unwrap();
    }
    assert_eq!(race.outcome(), Some(Outcome::Draw));
}

/// A plain referee, which applies the rules one sentence after another.
struct Referee {
    track: Vec<Square>,
    catch: CatchRule,
    pieces: BTreeMap<Seat, Piece>,
    turn: Option<Seat>,
    winner: Option<Seat>,
}

impl Referee {
    fn join(&mut self) -> Option<Seat> {
        let seat = (0..RACE_SEATS as Seat).find(|seat| !self.pieces.contains_key(seat))?;
        self.pieces.insert(seat, Piece::default());
        Some(seat)
    }

    fn leave(&mut self, seat: Seat) {
        self.pieces.remove(&seat);
        self.pass_turn(seat);
    }

    fn pass_turn(&mut self, seat: Seat) {
        if self.turn == Some(seat) {
            let later = self.pieces.keys().find(|&&other| other > seat);
            self.turn = later.or(self.pieces.keys().next()).copied();
        }
    }

    fn roll(&mut self, seat: Seat, die: u8) -> Result<Roll, MoveError> {
        if self.winner.is_some() {
            return Err(MoveError::GameOver);
        }
        if !(1..=6).contains(&die) || !self.pieces.contains_key(&seat) {
            return Err(MoveError::OutOfRange);
        }
        let Piece { mut square, resting } = self.pieces.remove(&seat).unwrap();
        let (mut effect, mut caught_on_landing, mut caught_after) = (Effect::Rested, None, None);
        let goal = self.track.len() as u8;
        if !resting {
            square += die;
            if square < goal {
                caught_on_landing = self.catch_on(square);
                let acts = caught_on_landing.is_none() || self.catch == CatchRule::ApplySquare;
                let kind = if acts { self.track[usize::from(square)] } else { Square::Plain };
                effect = Effect::Landed(kind);
                if kind == Square::Jump {
                    square += die;
                }
                if kind == Square::Back {
                    square -= die;
                }
                caught_after = self.catch_on(square);
            }
            if square >= goal {
                (effect, square, self.winner) = (Effect::Finished, goal, Some(seat));
            }
        }
        self.pieces
            .insert(seat, Piece { square, resting: effect == Effect::Landed(Square::Island) });
        self.pass_turn(seat);
        Ok(Roll { seat, die, caught_on_landing, effect, square, caught_after })
    }

    fn catch_on(&mut self, square: u8) -> Option<Seat> {
        let there = self.pieces.iter().filter(|(_, piece)| square != 0 && piece.square == square);
        let caught: Vec<Seat> = there.map(|(&seat, _)| seat).collect();
        assert!(caught.len() <= 1, "two pieces share square {square}");
        self.pieces.extend(caught.iter().map(|&seat| (seat, Piece::default())));
        caught.first().copied()
    }
}

#[test]
fn the_race_agrees_with_the_referee() {
    let mut kinds_of_roll = HashSet::new();
    for seed in 0..400 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let settings = any_settings(&mut rng);
        let mut race = Race::open(settings, &mut rng);
        let (track, catch) = (race.track().to_vec(), settings.catch);
        let mut referee =
            Referee { track, catch, pieces: BTreeMap::new(), turn: None, winner: None };
        if rng.bool() {
            let seats = rng.u8(2..=8);
            race = race.in_turns(seats.into());
            referee.pieces = (0..seats).map(|seat| (seat, Piece::default())).collect();
            referee.turn = Some(0);
        } else {
            (0..rng.u8(1..20)).for_each(|_| assert_eq!(race.join(), referee.join(), "seed {seed}"));
        }
        for _ in 0..500 {
            let anybody = rng.u8(..=RACE_SEATS as Seat);
            match rng.u8(..30) {
                0 if referee.turn.is_none() => assert_eq!(race.join(), referee.join()),
                1 if referee.pieces.len() > 2 && referee.pieces.contains_key(&anybody) => {
                    race.leave(anybody);
                    referee.leave(anybody);
                }
                chance => {
                    let seat = referee.turn.unwrap_or(anybody);
                    let die = if chance == 2 { rng.u8(..) } else { rng.u8(..=7) };
                    let roll = race.roll(seat, die);
                    assert_eq!(roll, referee.roll(seat, die), "seed {seed}");
                    match roll {
                        Err(MoveError::GameOver) => break,
                        Err(_) => {}
                        Ok(roll) => _ = kinds_of_roll.insert(kind_of(roll)),
                    }
                }
            }
            let pieces = (0..).zip(race.pieces()).filter_map(|(seat, &piece)| Some((seat, piece?)));
            assert!(pieces.eq(referee.pieces.clone()), "seed {seed}");
            assert_eq!(race.to_move(), referee.turn, "seed {seed}");
            assert_eq!(race.outcome(), referee.winner.map(Outcome::Won), "seed {seed}");
        }
    }
    for rare in ["Landed(Jump) true true", "Landed(Island) true false", "Finished true false"] {
        assert!(kinds_of_roll.contains(rare), "no race came to {rare}");
    }
}

/// The effect, and whether there was a catch before and after it.
fn kind_of(roll: Roll) -> String {
    let (before, after) = (roll.caught_on_landing.is_some(), roll.caught_after.is_some());
    format!("{:?} {before} {after}", roll.effect)
}
