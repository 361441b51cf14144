//! What can be switched while the server runs, and is kept in the store.

use super::duration::{format_duration, parse_duration};
use super::language::Language;
use super::with_ids::with_ids;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoredSettings {
    /// Whether guests are admitted. If not, nobody learns a name or sees a game before logging in.
    pub guests: bool,
    /// Whether players may make and delete their own accounts.
    pub registration: bool,
    pub chat: ChatMode,
    /// How long talk is kept, if at all.
    pub talk_log: Option<Duration>,
    /// The language for players who have not chosen one.
    pub language: Language,
}

with_ids! {
    pub enum ChatMode {
        All = "all",
        /// Only the players at one table may talk to each other.
        Games = "games",
        /// Players may only send a few fixed, friendly phrases.
        Phrases = "phrases",
        Off = "off",
    }
}

with_ids! {
    pub enum Setting {
        Guests = "guests",
        Registration = "registration",
        Chat = "chat",
        TalkLog = "talk-log",
        Language = "language",
    }
}

impl Setting {
    /// Lists the setting's values, the default first. The talk log takes any duration.
    pub fn choices(self) -> &'static [&'static str] {
        match self {
            Setting::Guests | Setting::Registration => &["on", "off"],
            Setting::Chat => &ChatMode::IDS,
            Setting::TalkLog => &["off", "2h", "7d"],
            Setting::Language => &Language::TAGS,
        }
    }
}

impl Default for StoredSettings {
    fn default() -> StoredSettings {
        let (chat, language) = (ChatMode::All, Language::default());
        StoredSettings { guests: true, registration: true, chat, talk_log: None, language }
    }
}

impl StoredSettings {
    /// Changes one setting. Returns `None` if the setting has no such value.
    pub fn with(mut self, setting: Setting, value: &str) -> Option<StoredSettings> {
        let choice = setting.choices().iter().position(|&choice| choice == value);
        match setting {
            Setting::Guests => self.guests = choice? == 0,
            Setting::Registration => self.registration = choice? == 0,
            Setting::Chat => self.chat = ChatMode::ALL[choice?],
            Setting::TalkLog if value == "off" => self.talk_log = None,
            Setting::TalkLog => self.talk_log = Some(parse_duration(value)?),
            Setting::Language => self.language = Language::ALL[choice?],
        }
        Some(self)
    }

    /// Returns a setting's value in the form that `with` reads.
    pub fn get(&self, setting: Setting) -> String {
        let choice = match (setting, self.talk_log) {
            (Setting::Guests, _) => usize::from(!self.guests),
            (Setting::Registration, _) => usize::from(!self.registration),
            (Setting::Chat, _) => self.chat as usize,
            (Setting::TalkLog, None) => 0,
            (Setting::TalkLog, Some(length)) => return format_duration(length),
            (Setting::Language, _) => self.language as usize,
        };
        setting.choices()[choice].into()
    }

    /// Reads pairs of id and value. An unknown one gives `None`, as a default might let guests in.
    pub fn from_pairs(pairs: &[(String, String)]) -> Option<StoredSettings> {
        let set = |all: StoredSettings, (id, value): &(String, String)| {
            all.with(Setting::from_id(id)?, value)
        };
        pairs.iter().try_fold(StoredSettings::default(), set)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_choice_reads_back_as_it_was_typed_and_the_first_is_the_default() {
        let usual = StoredSettings::default();
        for setting in Setting::ALL {
            assert_eq!(usual.get(setting), setting.choices()[0]);
            for &choice in setting.choices() {
                assert_eq!(usual.with(setting, choice).unwrap().get(setting), choice);
            }
            assert_eq!(usual.with(setting, "0s"), None);
        }
    }
}
