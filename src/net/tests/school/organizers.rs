//! Who may give an order.

use crate::net::tests::rig::{Rig, assert_says};

#[test]
fn a_role_and_the_settings_outlast_a_reload() {
    let mut rig = Rig::default();
    let lee = rig.register("Lee");
    rig.admin("role Lee organizer").unwrap();
    assert_says(&rig.heard(lee), "You are an organizer now.");
    rig.admin("set language ko").unwrap();
    rig.reload();
    assert_says(&rig.admin("players").unwrap(), r#""kind":"organizer""#);
    assert_says(&rig.admin("settings").unwrap(), r#""language":"ko""#);
}
