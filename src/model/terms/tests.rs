use super::{First, Opening, Terms, TermsDraft, TermsError, TimeControl};
use crate::games::GameKind;

const BOARD: GameKind = GameKind::ConnectFour;

#[test]
fn terms_fit_if_both_get_what_they_asked_for() {
    use First::{Any, Me, Random, You};
    let wish = |first| Terms { first, ..Terms::standard(BOARD) };
    for (mine, theirs, agreed) in [
        (Any, Any, Some(Any)),
        (Me, Any, Some(Me)),
        (Any, Me, Some(You)),
        (Me, You, Some(Me)),
        (Random, Any, Some(Random)),
        (Random, Random, Some(Random)),
        (Me, Me, None),
        (You, Random, None),
    ] {
        assert_eq!(wish(mine).agree(wish(theirs)), agreed.map(wish));
        assert_eq!(wish(theirs).agree(wish(mine)), agreed.map(|it| wish(it).for_opponent()));
    }
    let standard = Terms::standard(BOARD);
    let timed = Terms { time: TimeControl::PerMove { millis: 500 }, ..standard };
    for other in [timed, Terms { rated: false, ..standard }, Terms::standard(GameKind::Dice)] {
        assert_eq!((standard.agree(other), other.agree(other)), (None, Some(other)));
    }
    assert!(standard.is_standard() && !timed.is_standard());
}

#[test]
fn an_opening_may_stop_one_move_short_of_a_full_board() {
    let drawn = "547125662261271266215743771576315353334444".bytes().map(|digit| digit - b'0');
    let finish = |opening: Opening| {
        let mut draft = TermsDraft::default();
        draft.set_opening(opening);
        draft.finish(BOARD)
    };
    let terms = finish(drawn.clone().take(41).collect()).unwrap();
    assert!(terms.opening.moves().eq(drawn.clone().take(41)) && !terms.rated);
    assert_eq!(finish(drawn.cycle().take(300).collect()), Err(TermsError::OpeningEndsGame));
    assert_eq!(finish([4, 20].into_iter().collect()), Err(TermsError::IllegalMove(2)));
}
