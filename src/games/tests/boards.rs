use crate::games::connect_four::STRIDE;
use crate::games::{ConnectFour, MoveError, Outcome, Seat, TicTacToe};
use std::collections::{BTreeSet, HashSet};

fn digits(moves: &str) -> impl Iterator<Item = u8> {
    moves.bytes().map(|digit| digit - b'0')
}

/// OEIS A212693: a won position counts, and is not played on.
#[test]
fn connect_four_has_the_published_number_of_positions() {
    const PUBLISHED: [usize; 11] =
        [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186, 1662623];

    /// Open addressing with no hasher: unoptimised, a `HashSet` would take most of the time.
    fn is_new(seen: &mut [u64], key: u64) -> bool {
        let mut slot = (key % seen.len() as u64) as usize;
        while seen[slot] != 0 && seen[slot] != key {
            slot = (slot + 1) % seen.len();
        }
        std::mem::replace(&mut seen[slot], key) == 0
    }

    /// Counts what `board` leads to. Adding the filled cells to the first player's discs gives each
    /// position a key of its own, which is known before the move, so most need no board.
    fn visit(board: &ConnectFour, seen: &mut [u64], counts: &mut [usize]) {
        let (filled, key) = (board.bits(0) | board.bits(1), 2 * board.bits(0) + board.bits(1));
        let weight = 2 - u64::from(board.to_move());
        for column in board.legal_moves() {
            let disc = (filled + (1 << ((column - 1) * STRIDE))) & !filled;
            if is_new(seen, key + weight * disc) {
                counts[0] += 1;
                if counts.len() > 1 {
                    let mut next = board.clone();
                    next.play(column).unwrap();
                    visit(&next, seen, &mut counts[1..]);
                }
            }
        }
    }

    let mut counts = [0; PUBLISHED.len()];
    counts[0] = 1;
    visit(&ConnectFour::new(), &mut vec![0; 5_000_011], &mut counts[1..]);
    assert_eq!(counts, PUBLISHED);
}

#[test]
fn tic_tac_toe_has_the_published_number_of_positions_and_games() {
    /// Games from here that the first player wins, loses and draws.
    fn visit(board: &TicTacToe, seen: &mut HashSet<[Option<Seat>; 9]>, games: &mut [u32; 3]) {
        seen.insert(std::array::from_fn(|cell| board.mark(cell as u8)));
        match board.outcome() {
            Some(Outcome::Won(seat)) => games[usize::from(seat)] += 1,
            Some(Outcome::Draw) => games[2] += 1,
            None => board.legal_moves().for_each(|cell| {
                let mut next = board.clone();
                next.play(cell).unwrap();
                visit(&next, seen, games);
            }),
        }
    }
    let (mut seen, mut games) = (HashSet::new(), [0; 3]);
    visit(&TicTacToe::new(), &mut seen, &mut games);
    assert_eq!(seen.len(), 5_478);
    assert_eq!(games, [131_184, 77_904, 46_080]);
}

#[test]
fn connect_four_judges_the_edge_cases() {
    for (columns, outcome, discs_in_line) in [
        // The last cell can win as well as draw.
        ("412224341556473415327641665576122773356371", Some(Outcome::Won(1)), 4),
        ("544371246377733255361367224656545126114271", Some(Outcome::Draw), 0),
        // In the last column, and on a diagonal from it.
        ("7171717", Some(Outcome::Won(0)), 4),
        ("76654554144", Some(Outcome::Won(0)), 4),
        ("112244553", Some(Outcome::Won(0)), 5),
        // Lines do not wrap round the edge.
        ("6677112", None, 0),
        ("6172142", None, 0),
    ] {
        let mut board = ConnectFour::new();
        digits(columns).for_each(|column| board.play(column).unwrap());
        assert_eq!(board.outcome(), outcome, "{columns}");
        let cells = (1..=7).flat_map(|column| (1..=6).map(move |row| (column, row)));
        let marked = cells.filter(|&(column, row)| board.is_in_winning_line(column, row));
        assert_eq!(marked.count(), discs_in_line, "{columns}");
    }
}

#[test]
fn tic_tac_toe_can_be_won_on_the_last_cell() {
    let mut board = TicTacToe::new();
    digits("013254786").for_each(|cell| board.play(cell).unwrap());
    assert_eq!(board.outcome(), Some(Outcome::Won(0)));
}

/// Marks on a grid, judged by walking every line from every cell. Cells are `(x, y)` from 0.
struct Referee {
    cells: Vec<Vec<Option<Seat>>>,
    line_length: i8,
    moves: Vec<u8>,
    winning_cells: BTreeSet<(i8, i8)>,
    outcome: Option<Outcome>,
}

impl Referee {
    fn new(width: usize, height: usize, line_length: i8) -> Referee {
        let cells = vec![vec![None; height]; width];
        Referee { cells, line_length, moves: vec![], winning_cells: BTreeSet::new(), outcome: None }
    }

    fn at(&self, (x, y): (i8, i8)) -> Option<Seat> {
        *self.cells.get(x as usize)?.get(y as usize)?
    }

    fn all_cells(&self) -> Vec<(i8, i8)> {
        let (width, height) = (self.cells.len() as i8, self.cells[0].len() as i8);
        (0..width).flat_map(|x| (0..height).map(move |y| (x, y))).collect()
    }

    fn to_move(&self) -> Seat {
        (self.moves.len() % 2) as Seat
    }

    fn cell_for_column(&self, column: u8) -> Result<(i8, i8), MoveError> {
        match column {
            _ if self.outcome.is_some() => Err(MoveError::GameOver),
            1..=7 => {
                let mut from_the_bottom = (0..6).map(|y| (column as i8 - 1, y));
                from_the_bottom.find(|&cell| self.at(cell).is_none()).ok_or(MoveError::Occupied)
            }
            _ => Err(MoveError::OutOfRange),
        }
    }

    fn cell_for_number(&self, number: u8) -> Result<(i8, i8), MoveError> {
        let cell = ((number % 3) as i8, (number / 3) as i8);
        match number {
            _ if self.outcome.is_some() => Err(MoveError::GameOver),
            0..=8 if self.at(cell).is_some() => Err(MoveError::Occupied),
            0..=8 => Ok(cell),
            _ => Err(MoveError::OutOfRange),
        }
    }

    fn put(&mut self, typed: u8, (x, y): (i8, i8)) {
        let seat = self.to_move();
        self.cells[x as usize][y as usize] = Some(seat);
        self.moves.push(typed);
        for (x, y) in self.all_cells() {
            for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                let line = (0..self.line_length).map(|step| (x + step * dx, y + step * dy));
                if line.clone().all(|cell| self.at(cell) == Some(seat)) {
                    self.winning_cells.extend(line);
                    self.outcome = Some(Outcome::Won(seat));
                }
            }
        }
        if self.outcome.is_none() && self.moves.len() == self.all_cells().len() {
            self.outcome = Some(Outcome::Draw);
        }
    }
}

/// Mostly moves on or just off the board, and now and then any byte.
fn any_move(rng: &mut fastrand::Rng) -> u8 {
    if rng.u8(..20) == 0 { rng.u8(..) } else { rng.u8(..10) }
}

#[test]
fn connect_four_agrees_with_the_referee() {
    let mut outcomes = HashSet::new();
    for seed in 0..400 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (mut board, mut referee) = (ConnectFour::new(), Referee::new(7, 6, 4));
        let mut verdict = Ok(());
        while verdict != Err(MoveError::GameOver) {
            let column = any_move(&mut rng);
            // Chance alone hardly ever fills a board, so every other game shies away from winning.
            let mut ahead = board.clone();
            let ends = ahead.play(column).is_ok() && ahead.outcome().is_some();
            if ends && seed % 2 == 0 && rng.u8(..30) > 0 {
                continue;
            }
            verdict = referee.cell_for_column(column).map(|cell| referee.put(column, cell));
            assert_eq!(board.play(column), verdict, "seed {seed}");
            assert_eq!(board.outcome(), referee.outcome, "seed {seed}");
            assert_eq!((board.moves(), board.to_move()), (&referee.moves[..], referee.to_move()));
            let legal = (0..10).filter(|&column| referee.cell_for_column(column).is_ok());
            assert!(board.legal_moves().eq(legal), "seed {seed}");
        }
        for (column, row) in (0..10).flat_map(|column| (0..10).map(move |row| (column, row))) {
            let cell = (column as i8 - 1, row as i8 - 1);
            assert_eq!(board.disc(column, row), referee.at(cell), "seed {seed}");
            let marked = board.disc(column, row).is_some() && board.is_in_winning_line(column, row);
            assert_eq!(marked, referee.winning_cells.contains(&cell), "seed {seed}");
        }
        outcomes.insert(board.outcome());
    }
    assert_eq!(outcomes.len(), 3, "wins for both, and draws");
}

#[test]
fn tic_tac_toe_agrees_with_the_referee() {
    let mut outcomes = HashSet::new();
    for seed in 0..1000 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (mut board, mut referee) = (TicTacToe::new(), Referee::new(3, 3, 3));
        let mut verdict = Ok(());
        while verdict != Err(MoveError::GameOver) {
            let number = any_move(&mut rng);
            verdict = referee.cell_for_number(number).map(|cell| referee.put(number, cell));
            assert_eq!(board.play(number), verdict, "seed {seed}");
            assert_eq!(board.outcome(), referee.outcome, "seed {seed}");
            assert_eq!((board.moves(), board.to_move()), (&referee.moves[..], referee.to_move()));
            let legal = (0..10).filter(|&number| referee.cell_for_number(number).is_ok());
            assert!(board.legal_moves().eq(legal), "seed {seed}");
        }
        for (x, y) in referee.all_cells() {
            let number = (3 * y + x) as u8;
            assert_eq!(board.mark(number), referee.at((x, y)), "seed {seed}");
            assert_eq!(board.is_in_winning_line(number), referee.winning_cells.contains(&(x, y)));
        }
        assert_eq!([board.mark(9), board.mark(u8::MAX)], [None; 2]);
        outcomes.insert(board.outcome());
    }
    assert_eq!(outcomes.len(), 3, "wins for both, and draws");
}
