//! A page of the ladder, as a table.

use super::writer::{Writer, visible_width};
use super::{games, lobby};
use crate::hall::Request;
use crate::limits::LADDER_ROWS;
use crate::model::{Group, Ladder, Score, Standing};
use crate::words::{Phrase, ids, msg, typed};

/// The columns after the name: a heading, and the least width with the gap before it.
const FIGURES: [(Phrase, usize); 5] = [
    (ids::column_rating, 8),
    (ids::column_won, 6),
    (ids::column_lost, 6),
    (ids::column_drawn, 6),
    (ids::column_rated, 13),
];

pub fn ladder(out: &mut Writer<'_>, ladder: &Ladder) {
    let game = ladder.game;
    if ladder.rows.is_empty() {
        return out.line(msg!(ladder_empty, game));
    }
    // One's own row is on every page.
    let mut rows: Vec<(u32, &Standing)> = ladder.ranked_rows().collect();
    rows.extend(ladder.own.as_ref().map(|(rank, own)| (*rank, own)));
    rows.sort_by_key(|&(rank, _)| rank);
    rows.dedup_by_key(|&mut (rank, _)| rank);

    out.line(match &ladder.group {
        Some(group) => msg!(ladder_of_group, game, group = group.as_str()),
        None => msg!(ladder_heading, game),
    });
    table(out, &rows);
    if rows.iter().any(|(_, row)| row.provisional) {
        out.line(msg!(ladder_provisional));
    }
    if let Some((rank, _)) = ladder.own {
        out.line(msg!(ladder_own_place, rank, page = rank.div_ceil(LADDER_ROWS as u32)));
    }
    let (top, page) = (Request::Top.spelling_in(out.language), typed::word(out.language, "page"));
    let top = format!("{top} {}", games::info(game).typed.display(out.language));
    let label = typed::word(out.language, "group");
    let of = |group: &Group| format!("{top} {label} {}", group.as_str());
    let command = format!("{} {page}", ladder.group.as_ref().map_or(top.clone(), of));
    lobby::next_page(out, &command, ladder.page);
    if let (None, Some(own)) = (&ladder.group, &ladder.own_group) {
        out.line(msg!(ladder_own_group, command = &of(own)));
    }
    out.line(msg!(how_to_see_history));
}

fn table(out: &mut Writer<'_>, rows: &[(u32, &Standing)]) {
    let rank_width = rows.last().map_or(0, |(rank, _)| rank.to_string().len()).max(3);
    write!(out, "{:rank_width$}  ", "");
    let names = rows.iter().map(|(_, row)| visible_width(row.name.as_str()));
    let name_width = out.align_left(ids::column_name, names.fold(0, usize::max));
    let widths = FIGURES.map(|(heading, least)| {
        let heading = out.worded(heading.into()).to_string();
        let gap = least.saturating_sub(visible_width(&heading)).max(1);
        write!(out, "{:gap$}{heading}", "");
        gap + visible_width(&heading) - 1
    });
    out.end_line();
    for (rank, row) in rows {
        let padding = name_width - visible_width(row.name.as_str());
        write!(out, "{rank:rank_width$}. {}{:padding$}", row.name, "");
        for (figure, width) in figures(row).iter().zip(widths) {
            write!(out, " {figure:>width$}");
        }
        // Not beside the rating, where a program expects a number.
        out.put(if row.provisional { " ?" } else { "" });
        out.end_line();
    }
}

fn figures(row: &Standing) -> [String; FIGURES.len()] {
    let (Score { wins, losses, draws }, rated) = (row.score, row.rated);
    let (rating, rated) = match row.rating {
        Some(rating) => {
            (rating.to_string(), format!("{}/{}/{}", rated.wins, rated.losses, rated.draws))
        }
        None => ("-".into(), "-".into()),
    };
    [rating, wins.to_string(), losses.to_string(), draws.to_string(), rated]
}
