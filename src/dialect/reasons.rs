//! Why something was refused, or a connection is closed, in words that suit every dialect.

use crate::games::GameKind;
use crate::hall::{Farewell, Refusal};
use crate::limits::ENTRANTS;
use crate::limits::{
    CHALLENGES_SENT, LONGEST_INCREMENT, LONGEST_TIME, NAME_CHARACTERS, SHORTEST_TIME,
};
use crate::model::{COURSE, ChatMode, NameError, Puzzle, TermsError};
use crate::tournament::EntryError;
use crate::wire::http::HttpError;
use crate::wire::websocket::FrameError;
use crate::words::{Message, msg};

pub fn refusal(refusal: Refusal) -> Message<'static> {
    match refusal {
        Refusal::BadName(NameError::Empty) => msg!(name_empty, most = NAME_CHARACTERS),
        Refusal::BadName(NameError::TooLong) => msg!(name_too_long, most = NAME_CHARACTERS),
        Refusal::BadName(NameError::BadCharacter(character)) => {
            msg!(name_bad_character, character, most = NAME_CHARACTERS)
        }
        Refusal::BadName(NameError::LooksTaken) => msg!(name_looks_taken),
        Refusal::BadName(NameError::Reserved) => msg!(name_reserved),
        Refusal::NameTaken => msg!(name_taken),
        Refusal::NameRegistered => msg!(name_registered),
        Refusal::NameNeeded => msg!(name_needed),
        Refusal::AlreadyNamed => msg!(already_named),
        Refusal::BadToken => msg!(bad_token),
        Refusal::BadLoginToken => msg!(bad_login_token),
        Refusal::BadCard => msg!(bad_card),
        Refusal::BadSecret => msg!(bad_secret),
        Refusal::EncryptionNeeded => msg!(encryption_needed),
        Refusal::TooManyTabs => msg!(too_many_tabs),
        Refusal::OtherTab => msg!(other_tab),
        Refusal::PlayingInOtherTab => msg!(playing_in_other_tab),
        Refusal::WrongPassword => msg!(wrong_password),
        Refusal::TooManyGuesses { seconds } => msg!(too_many_guesses, seconds),
        Refusal::TooManyNewPasswords { seconds } => msg!(too_many_new_passwords, seconds),
        Refusal::PasswordsDiffer => msg!(passwords_differ),
        Refusal::BadPassword => msg!(bad_password),
        Refusal::PasswordNeeded => msg!(password_needed),
        Refusal::NoPasswordAsked => msg!(no_password_asked),
        Refusal::PasswordTimedOut => msg!(password_timed_out),
        Refusal::AlreadyRegistered => msg!(already_registered),
        Refusal::NotRegistered => msg!(not_registered),
        Refusal::TooManyAccounts => msg!(too_many_accounts),
        Refusal::AccountBusy => msg!(account_busy),
        Refusal::NoSuchAccount => msg!(no_such_account),
        Refusal::NoSuchGame => msg!(no_such_game),
        Refusal::StoreUnavailable => msg!(store_unavailable),
        Refusal::NothingToReview => msg!(nothing_to_review),
        Refusal::NoReview => msg!(no_review),
        Refusal::NoSuchPosition => msg!(no_such_position),
        Refusal::DamagedGame => msg!(damaged_game),
        Refusal::NoSuchPuzzle => msg!(no_such_puzzle, last = Puzzle::all().len()),
        Refusal::NoSuchTheme => msg!(no_such_theme),
        Refusal::NoSuchStep => msg!(no_such_step, last = COURSE.len()),
        Refusal::NoMistakes => msg!(no_mistakes),
        Refusal::NoHomework => msg!(no_homework),
        Refusal::NoSuchHomework => msg!(no_such_homework),
        Refusal::HomeworkFinished => msg!(homework_finished),
        Refusal::NoSuchPlayer => msg!(no_such_player),
        Refusal::NoSuchPage => msg!(no_such_page),
        Refusal::TooManySearches => msg!(too_many_searches),
        Refusal::Yourself => msg!(yourself),
        Refusal::BadTerms(error) => bad_terms(error),
        Refusal::NotWaiting => msg!(not_waiting),
        Refusal::TooManyInvitations { seconds } => msg!(too_many_invitations, seconds),
        Refusal::TooManyGames { seconds } => msg!(too_many_games, seconds),
        Refusal::InvitationOpen => msg!(invitation_open),
        Refusal::NoChallenge => msg!(no_challenge),
        Refusal::SeveralChallenges => msg!(several_challenges),
        Refusal::TooManyChallenges => msg!(too_many_challenges, most = CHALLENGES_SENT),
        Refusal::ChallengerAway => msg!(challenger_away),
        Refusal::NoSuchLink => msg!(no_such_link),
        Refusal::LinkInUse => msg!(link_in_use),
        Refusal::TooManyLinks => msg!(too_many_links),
        Refusal::NoQuestion => msg!(no_question),
        Refusal::NoRematch => msg!(no_rematch),
        Refusal::NothingToCancel => msg!(nothing_to_cancel),
        Refusal::NothingToStart => msg!(nothing_to_start),
        Refusal::InGame => msg!(in_game),
        Refusal::NotInGame => msg!(not_in_game),
        Refusal::Adjourned => msg!(adjourned_no_move),
        Refusal::NotYourTurn => msg!(not_your_turn),
        Refusal::BadMove(GameKind::ConnectFour) => msg!(connect_four_bad_move),
        Refusal::BadMove(GameKind::TicTacToe) => msg!(tic_tac_toe_bad_move),
        Refusal::BadMove(GameKind::Dice) => msg!(dice_bad_move),
        Refusal::Occupied(GameKind::ConnectFour) => msg!(connect_four_occupied),
        Refusal::Occupied(GameKind::TicTacToe | GameKind::Dice) => msg!(tic_tac_toe_occupied),
        Refusal::NoDraw => msg!(no_draw),
        Refusal::NoTakeback => msg!(no_takeback),
        Refusal::NothingToTakeBack => msg!(nothing_to_take_back),
        Refusal::NoAbort => msg!(no_abort),
        Refusal::OfferOpen => msg!(offer_open),
        Refusal::TooManyOffers => msg!(too_many_offers),
        Refusal::BadLevel => msg!(bad_level),
        Refusal::NoHint => msg!(no_hint),
        Refusal::ComputerBusy => msg!(computer_busy),
        Refusal::NotPlaying => msg!(not_playing),
        Refusal::Tournament(error) => entry_error(error),
        Refusal::TooManyWatchers => msg!(too_many_watchers),
        Refusal::GuestsOff => msg!(guests_off),
        Refusal::WrongLogin => msg!(wrong_login),
        Refusal::RegistrationOff => msg!(registration_off),
        Refusal::ChatOff(mode) => chat_mode(mode),
        Refusal::Muted { seconds } => msg!(muted, minutes = seconds.div_ceil(60)),
        Refusal::NoSuchGroup => msg!(order_no_such_group),
        Refusal::NotYourGroup => msg!(not_your_group),
        Refusal::NoVote => msg!(no_vote),
        Refusal::BadVote => msg!(bad_vote),
        Refusal::Stopping => msg!(stopping),
        Refusal::NotOrganizer => msg!(not_organizer),
        Refusal::NothingToSay => msg!(nothing_to_say),
        Refusal::TalkTooLong => msg!(talk_too_long),
        Refusal::TalkTooFast { seconds } => msg!(talk_too_fast, seconds),
        Refusal::AudienceChanged(is_at_table) => msg!(audience_changed, is_at_table),
        Refusal::Namesake => msg!(namesake),
        Refusal::CannotHear => msg!(cannot_hear),
        Refusal::WatchingRated => msg!(watching_rated),
        Refusal::TooManyReports => msg!(too_many_reports),
        Refusal::TooManyIgnored => msg!(too_many_ignored),
    }
}

fn entry_error(error: EntryError) -> Message<'static> {
    match error {
        EntryError::NoSuchTournament => msg!(no_such_tournament),
        EntryError::WhichTournament => msg!(which_tournament),
        EntryError::Closed => msg!(tournament_closed),
        EntryError::Full => msg!(tournament_full, most = ENTRANTS),
        EntryError::NotInGroup => msg!(tournament_not_in_group),
        EntryError::PlaceTaken => msg!(tournament_place_taken),
        EntryError::Removed => msg!(tournament_removed),
        EntryError::NotEntered => msg!(not_entered),
        EntryError::TooManyEntries => msg!(too_many_entries),
        EntryError::GameDue => msg!(tournament_game_due),
        EntryError::NotInTournamentGame => msg!(not_in_tournament_game),
    }
}

fn bad_terms(error: TermsError) -> Message<'static> {
    match error {
        TermsError::UnreadableClock => msg!(terms_unreadable_clock),
        TermsError::RefusedMoveLimit => msg!(terms_unreadable_move_limit),
        TermsError::UnreadableOpening => msg!(terms_unreadable_opening),
        TermsError::TwoTimeControls => msg!(terms_two_time_controls),
        TermsError::TwoBeginners => msg!(terms_two_beginners),
        TermsError::TwoOpenings => msg!(terms_two_openings),
        TermsError::TooLittleTime => {
            msg!(terms_too_little_time, millis = SHORTEST_TIME.subsec_millis())
        }
        TermsError::TooMuchTime => msg!(terms_too_much_time, hours = LONGEST_TIME.as_secs() / 3600),
        TermsError::IncrementTooLong => {
            msg!(terms_increment_too_long, seconds = LONGEST_INCREMENT.as_secs())
        }
        TermsError::IllegalMove(number) => msg!(terms_illegal_move, number),
        TermsError::OpeningEndsGame => msg!(terms_opening_ends_game),
        TermsError::NoOpenings => msg!(terms_no_openings),
    }
}

pub fn chat_mode(mode: ChatMode) -> Message<'static> {
    match mode {
        ChatMode::All => msg!(chat_all),
        ChatMode::Games => msg!(chat_games),
        ChatMode::Phrases => msg!(chat_phrases),
        ChatMode::Off => msg!(chat_off),
    }
}

pub fn farewell(farewell: Farewell) -> Message<'static> {
    match farewell {
        Farewell::Asked | Farewell::SessionOver => msg!(goodbye),
        Farewell::NoName => msg!(goodbye_no_name),
        Farewell::TakenOver => msg!(goodbye_taken_over),
        Farewell::Reconnect => msg!(goodbye_reconnect),
        Farewell::Kicked => msg!(goodbye_kicked),
        Farewell::PasswordReset => msg!(goodbye_password_reset),
        Farewell::AccountDeleted => msg!(goodbye_account_deleted),
        Farewell::GuestsOff => msg!(goodbye_guests_off),
        Farewell::Renamed => msg!(goodbye_renamed),
        Farewell::NameGiven => msg!(goodbye_name_given),
        Farewell::Banned => msg!(goodbye_banned),
        Farewell::Shutdown => msg!(goodbye_shutdown),
        Farewell::ServerFull => msg!(goodbye_server_full),
        Farewell::AddressFull => msg!(goodbye_address_full),
        Farewell::EndlessLine => msg!(goodbye_endless_line),
    }
}

pub fn http_error(error: HttpError) -> Message<'static> {
    match error {
        HttpError::NotHttp => msg!(http_not_http),
        HttpError::BadHeader => msg!(http_bad_header),
        HttpError::NoHost => msg!(http_no_host),
        HttpError::TooLarge => msg!(http_too_large),
        HttpError::NotAnUpgrade => msg!(http_not_an_upgrade),
        HttpError::BadWebSocketKey => msg!(http_bad_websocket_key),
        HttpError::WebSocketVersion => msg!(http_websocket_version),
    }
}

pub fn frame_error(error: FrameError) -> Message<'static> {
    match error {
        FrameError::Unmasked => msg!(websocket_unmasked),
        FrameError::Reserved => msg!(websocket_reserved),
        FrameError::Binary => msg!(websocket_binary),
        FrameError::BadUtf8 => msg!(websocket_not_utf8),
        FrameError::TooLong => msg!(websocket_too_long),
        FrameError::BadFragment => msg!(websocket_bad_fragment),
        FrameError::BadControlFrame => msg!(websocket_bad_control_frame),
        FrameError::BadCloseCode => msg!(websocket_bad_close_code),
    }
}
