// What the server refuses when. A test writes this from the table in hall/requests.rs.

/** A game's `can` lifts some of these. */
export const REFUSED_IN_GAME = ["play", "play_computer", "wait", "invite", "challenge", "create_link", "open_link", "partners", "players", "watch", "resume_watching", "register", "change_password", "unregister", "ladder", "history", "ratings", "replay", "review", "review_position", "learn", "puzzle", "homework", "question", "vote", "offer_draw", "takeback", "abort", "hint"];
export const REFUSED_WHILE_INVITED = ["play", "play_computer", "wait", "invite", "watch", "resume_watching", "register", "change_password", "unregister"];
