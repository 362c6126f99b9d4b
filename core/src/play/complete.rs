//! What a request leaves to the player's settings and levels.

use super::kit::Kit;
use crate::{commands::Request, history::Profile};

impl Profile {
    /// Fills in whatever `request` leaves open.
    pub(super) fn complete(&self, request: &mut Request, kit: &Kit<'_>) {
        let wanted = self.preferences;
        let vocabulary = kit.follows_settings().then_some(wanted.vocabulary);
        match request {
            Request::Boggle(options) => {
                options.size = options
                    .size
                    .or(options.dice.is_none().then_some(wanted.size));
                options.seconds = options.seconds.or(wanted.seconds);
                options.vocabulary = options.vocabulary.or(vocabulary);
                options.rival = options.rival.or(Some(wanted.rival));
            }
            Request::Goblin(options) => {
                let letters = *options.letters.get_or_insert(wanted.letters);
                options.guesses = options.guesses.or(Some(self.guesses(letters)));
                options.vocabulary = options.vocabulary.or(vocabulary);
                options.varied = true;
            }
            Request::Daily(_) => {}
        }
    }
}
