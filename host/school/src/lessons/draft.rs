//! A lesson while it is being typed, and what will be asked of it.

use wordhoard_core::{
    alphabet::Language,
    messages::Message,
    pages::{Choice, Ink, Node, Nodes},
    play::{Lesson, Wordhoard},
};
use wordhoard_formats::reader::{ReadOptions, Reason, lesson_in};

use super::{
    cupboard::Kept,
    words::{kit_for, say},
};

/// The names of its editors.
const TITLE: &str = "title";
const WORDS: &str = "words";
/// In bytes: the most words, each with a long sentence.
const LONGEST_LIST: usize = 64 << 10;
/// In characters.
const LONGEST_TITLE: usize = 60;

pub(super) struct Draft {
    language: Option<Language>,
    /// Each spelling, with its clue or `""`.
    entries: Vec<(String, String)>,
    left_out: Vec<(String, Reason)>,
    /// Why it cannot be read at all.
    fault: Option<Message<'static>>,
}

impl Draft {
    /// Of whatever the editors hold, so that a look at another page loses nothing.
    pub(super) fn new(game: &Wordhoard<'_>) -> Self {
        Self::read(game, game.kit().alphabet.language())
    }

    /// Puts a lesson in the editors.
    pub(super) fn of(kept: &Kept, game: &Wordhoard<'_>) -> Self {
        let lesson = kept.lesson();
        let line = |(spelling, clue)| format!("{spelling}\t{clue}\n");
        let made = || "Word\tClue\n".to_owned() + &String::from_iter(lesson.entries().map(line));
        fill(game, lesson.title, &kept.typed.clone().unwrap_or_else(made));
        Self::read(game, lesson.language)
    }

    pub(super) fn clear(game: &Wordhoard<'_>) {
        fill(game, "", "");
    }

    /// Follows a change of the text, or a choice among the languages.
    pub(super) fn update(&mut self, game: &Wordhoard<'_>, chosen: Option<usize>) {
        let chosen = chosen.and_then(|place| Language::ALL.get(place).copied());
        *self = Self::read(game, chosen.or(self.language));
    }

    fn read(game: &Wordhoard<'_>, language: Option<Language>) -> Self {
        let kit = kit_for(game, language).unwrap_or(*game.kit());
        let mut draft = Self {
            language: kit.alphabet.language(),
            entries: Vec::new(),
            left_out: Vec::new(),
            fault: None,
        };
        let options = ReadOptions {
            letters: kit.alphabet.clone().into(),
            ..ReadOptions::default()
        };
        let read = game.kit().with_text(WORDS, |text| match text.trim().len() {
            0 => Ok(Default::default()),
            1..=LONGEST_LIST => lesson_in(text, &options, &|it| kit.solver.grade_of(it).is_some())
                .map_err(|_| Message::NotAList),
            _ => Err(Message::ListTooLong(Lesson::MOST_WORDS)),
        });
        match read {
            Ok(read) => {
                let entries = read.entries.into_iter();
                (draft.entries)
                    .extend(entries.map(|it| (it.spelling, it.clue.unwrap_or_default())));
                let fates = read.remark.fates.into_iter().flatten();
                (draft.left_out).extend(fates.filter_map(|fate| Some((fate.text, fate.reason?))));
                let is_long = draft.entries.len() > Lesson::MOST_WORDS;
                draft.fault = is_long.then_some(Message::ListTooLong(Lesson::MOST_WORDS));
            }
            Err(fault) => draft.fault = Some(fault),
        }
        draft
    }

    /// The lesson, under this `number`, or why there is none.
    pub(super) fn finish(
        &self,
        game: &mut Wordhoard<'_>,
        number: usize,
    ) -> Result<Kept, Message<'static>> {
        let start = |text: &str| String::from_iter(text.trim().chars().take(LONGEST_TITLE));
        let mut title = game.kit().with_text(TITLE, start);
        if title.is_empty() {
            title = say(game, Message::LessonNumber(number));
        }
        let text = Lesson::write(&title, self.language, &self.entries).to_string();
        match (self.fault, Lesson::read(&text)) {
            (Some(fault), _) => Err(fault),
            (None, _) if self.entries.is_empty() => Err(Message::NoWordsYet),
            (None, Err(_)) => Err(Message::NotAList),
            (None, Ok(_)) => Ok(Kept {
                number,
                text,
                typed: Some(game.kit().with_text(WORDS, str::to_owned)),
            }),
        }
    }

    pub(super) fn describe(&self, game: &Wordhoard<'_>, nodes: &mut Nodes<'_>) {
        let kit = game.kit();
        nodes(Node::Paragraph(Ink::Faint, Message::AboutLessons));
        kit.editor(WORDS, Message::LessonWords, 6, nodes);
        kit.editor(TITLE, Message::LessonTitle, 1, nodes);
        let place = (Language::ALL.iter()).position(|&it| Some(it) == self.language);
        if let Some(place) = place.filter(|_| kit.languages.is_some()) {
            let names = Vec::from_iter(Language::ALL.iter().map(|&it| Message::Language(it)));
            let choice = Choice::new(0, Message::LanguageSetting, &names, place);
            nodes(Node::Choice(choice));
        }
        if let Some(fault) = self.fault {
            return nodes(Node::Notice(Ink::Bad, fault));
        }
        // These are few, and must not be missed below a long list.
        if !self.left_out.is_empty() {
            nodes(Node::Heading(Message::LeftOut));
        }
        for (text, reason) in &self.left_out {
            nodes(Node::Fact(Message::Text(text), why(*reason)));
        }
        if !self.entries.is_empty() {
            let entries = self.entries.iter();
            list(entries.map(|(word, clue)| (&**word, &**clue)), nodes);
        }
    }
}

/// What a lesson asks.
pub(super) fn list<'l>(
    entries: impl Iterator<Item = (&'l str, &'l str)> + Clone,
    nodes: &mut Nodes<'_>,
) {
    let count = entries.clone().count();
    nodes(Node::Heading(Message::WordsToSpell(count as u32)));
    for (spelling, clue) in entries {
        nodes(Node::Fact(Message::Text(&spelling), Message::Text(&clue)));
    }
}

fn fill(game: &Wordhoard<'_>, title: &str, words: &str) {
    if let Some(form) = game.kit().form {
        form.write(TITLE, &title);
        form.write(WORDS, &words);
    }
}

fn why(reason: Reason) -> Message<'static> {
    match reason {
        Reason::Comment | Reason::Heading => Message::TakenForHeading,
        Reason::OtherRow | Reason::OtherColumn => Message::NotAmongTheWords,
        Reason::Sentence | Reason::Phrase | Reason::TooLong => Message::TooLongToSpell,
        Reason::Foreign => Message::HasOtherLetters,
        Reason::Repeated | Reason::Merged => Message::ListedTwice,
        Reason::Symbols | Reason::Name | Reason::Apostrophe | Reason::Hyphen => Message::HasSymbols,
    }
}
