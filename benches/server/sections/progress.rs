//! A class's progress: how its time grows with the store, and what it does to moves and logins.

use super::latency::disturbed;
use crate::disturbances::admin::Repeated;
use crate::figures::{Figures, alternate};
use crate::rig::Rig;
use crate::rig::store::Store;
use std::time::Instant;

const PROGRESS: &str = "progress --group 7b";

pub fn measure(rig: &Rig, figures: &mut Figures) {
    let stores = [200_000, 20_000].map(|games| Store::with_a_class(rig, rig.size(games) as u32));
    let servers = stores.each_ref().map(|store| rig.start_on(store.path()));
    let [large, small] = alternate(rig.repeats(7), [0, 1], |which: usize| {
        let start = Instant::now();
        assert!(servers[which].admin(PROGRESS).contains("Member2"));
        start.elapsed().as_secs_f64() * 1e3
    });
    let what = "`progress` of 30 pupils with 200 games each, among 200,000 games";
    figures.ratio_in("ms", what, 2.0, &large, ("among 20,000", &small));
    servers.into_iter().for_each(|server| server.stop());

    let what = "that progress is counted again and again";
    disturbed(rig, figures, what, &stores[0], &|server| Box::new(Repeated::new(server, PROGRESS)));
}
