//! The rules against published counts, and against referees that are slow and plainly right.

mod boards;
mod race;

use super::*;

#[test]
fn a_board_fits_in_a_cache_line() {
    assert!(size_of::<ConnectFour>() <= 64);
    assert!(size_of::<Game>() <= 72);
}

#[test]
fn any_game_survives_the_store_and_a_snapshot() {
    for seed in 0..100 {
        let mut rng = fastrand::Rng::with_seed(seed);
        for kind in GameKind::ALL {
            let seats = rng.usize(2..=kind.most_seats());
            let mut game = Game::new(
                kind,
                seats,
                GameSettings { race: race::any_settings(&mut rng) },
                &mut rng,
            );
            let mut steps = Vec::new();
            if seats > 2 {
                steps.push(game.leave(rng.u8(..seats as u8)));
            }
            while game.outcome().is_none() && rng.u8(..40) > 0 {
                let at = rng.choice(game.legal_moves()).or_else(|| kind.throw(&mut rng)).unwrap();
                steps.push(game.play(game.to_move().unwrap(), at).unwrap());
            }

            let mut stored = Game::from_setup(kind, seats, &game.setup()).unwrap();
            let replayed: Vec<_> =
                game.moves().iter().map(|&m| stored.replay(m).unwrap()).collect();
            assert_eq!((&stored, replayed), (&game, steps), "seed {seed}");

            assert_eq!(Game::restore(game.save(None), seats).unwrap().0, game, "seed {seed}");
        }
    }
}

#[test]
fn a_stored_game_with_seats_that_no_table_has_is_refused() {
    let mut rng = fastrand::Rng::with_seed(0);
    for kind in GameKind::ALL {
        let setup = Game::new(kind, 2, Default::default(), &mut rng).setup();
        for seats in [0, 1, kind.most_seats() + 1, 255] {
            assert_eq!(Game::from_setup(kind, seats, &setup), None, "{seats} at {kind:?}");
        }
    }
}

#[test]
fn a_game_has_one_id_in_json_and_in_the_store() {
    for kind in GameKind::ALL {
        assert_eq!(serde_json::to_value(kind).unwrap(), kind.id());
        assert_eq!(GameKind::from_id(kind.id()), Some(kind));
    }
}

#[test]
fn only_a_game_without_turns_can_be_joined() {
    let mut rng = fastrand::Rng::with_seed(0);
    let opened = GameKind::ALL.map(|kind| {
        assert_eq!(Game::new(kind, 2, Default::default(), &mut rng).join(), None);
        Game::open(kind, Default::default(), &mut rng).map(|mut game| (game.to_move(), game.join()))
    });
    assert_eq!(opened, [None, None, Some((None, Some(0)))]);
}

#[test]
fn in_a_stored_race_only_somebody_who_is_there_can_leave() {
    let mut game =
        Game::new(GameKind::Dice, 3, Default::default(), &mut fastrand::Rng::with_seed(0));
    assert!(game.replay(0x10).is_ok());
    for stored in [0x10, 0x30] {
        assert_eq!(game.replay(stored), Err(super::MoveError::OutOfRange));
    }
}
