use super::*;
use crate::games::GameKind;
use crate::model::Name;
use std::fmt::Write;

#[test]
fn arguments_go_by_name_in_any_order() {
    let name = &Name::new("Ann").unwrap();
    assert_eq!(
        msg!(invitation_sent, seconds = 60, game = GameKind::Dice, name).to_string(),
        "You have invited Ann to Dice Race. The answer is due in 60 s."
    );
}

#[test]
fn a_number_selects_its_plural_form() {
    for (moves, end) in [(0, "0 moves."), (1, "1 move."), (101, "101 moves."), (901, "901 moves.")]
    {
        let text = msg!(replay_heading, number = 1, game = "g", date = "d", moves).to_string();
        assert_eq!(text, format!("Game 1: g, d, {end}"));
    }
}

#[test]
fn no_name_passes_for_the_reader() {
    let played = |player: Arg| msg!(played, player, place = "it").to_string();
    assert_eq!(played(Arg::You), "You played it.");
    assert_eq!(played(Arg::Name(&Name::computer())), "The computer played it.");
    assert_eq!(played(Arg::Name(&Name::new("you").unwrap())), "Player you played it.");
}

#[test]
fn the_caller_chooses_the_line_end() {
    let text = msg!(ask_current_password).display(Language::English, "\r\n").to_string();
    assert_eq!(text, "First give the password that you have now.\r\nPassword:");
}

#[test]
fn a_korean_particle_suits_its_argument_and_allocates_nothing() {
    let mut out = String::with_capacity(200);
    let names = [Name::new("지훈").unwrap(), Name::new("민수").unwrap(), Name::computer()];
    let allocations = allocation_counter::measure(|| {
        for name in &names {
            let _ = writeln!(
                out,
                "{}",
                msg!(history_drew, name, others = 1).display(Language::Korean, "")
            );
        }
        for die in [1, 2] {
            let rolled = msg!(rolled_goal, player = Arg::You, die);
            let _ = writeln!(out, "{}", rolled.display(Language::Korean, ""));
        }
    });
    let expected = "지훈과 무승부\n민수와 무승부\n컴퓨터와 무승부\n1을 굴려 도착했어요.\n2를 굴려 도착했어요.\n";
    assert_eq!((allocations.count_total, &*out), (0, expected));
}

#[test]
fn writing_allocates_nothing() {
    let (name, mut out) = (Name::new("Ann").unwrap(), String::with_capacity(100));
    let allocations = allocation_counter::measure(|| {
        let place = msg!(connect_four_place, number = 12);
        write!(out, "{}", msg!(played, player = &name, place = &place)).unwrap();
    });
    assert_eq!((allocations.count_total, &*out), (0, "Player Ann played column 12."));
}
