use super::*;

#[test]
fn a_board_fits_in_a_cache_line() {
    assert!(size_of::<ConnectFour>() <= 64);
    assert!(size_of::<Game>() <= 72);
}
