//! A group's notice and question.

use super::position::position;
use super::writer::{List, Object};
use crate::hall::ClassEvent;

pub fn encode(event: &ClassEvent<'_>, out: &mut Vec<u8>) {
    let view = match *event {
        ClassEvent::Notice(text) => {
            Object::message(out, "group_notice").field("text", text);
            return;
        }
        ClassEvent::Question(None, _) => {
            Object::message(out, "question").field("state", "none");
            return;
        }
        ClassEvent::Question(Some(view), _) => view,
    };
    let mut message = Object::message(out, "question");
    message
        .field("state", if view.is_open { "open" } else { "revealed" })
        .field("number", view.number)
        .field("game", view.game.kind())
        .field("to_move", view.to_move())
        .field("legal_moves", List(view.game.legal_moves()))
        .field("vote", view.vote)
        .field("voted", view.class.votes.len())
        .optional("present", view.present);
    position(&mut message, &view.game);
    if let Some(answers) = view.class.revealed() {
        message.objects("answers", answers, |row, answer| {
            row.field("move", answer.at)
                .field("votes", view.class.votes_for(answer.at))
                .field("verdict", answer.verdict.id())
                .field("lesson", answer.lesson.as_ref());
        });
    }
}
