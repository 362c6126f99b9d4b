//! What the desk needs of a front end.

use serde::Serialize;

/// What it can ask at any time.
pub trait Device {
    /// The text that was last [stored](Self::store), by any tab, or `""`.
    fn stored(&self) -> String;

    /// Replaces that text. False if it will be lost when the program ends.
    fn store(&self, text: &str) -> bool;

    /// The history's lines.
    fn history(&self) -> Vec<u8>;

    /// The address at which anybody can open the game, if there is one.
    fn address(&self) -> Option<String>;

    /// A random number.
    fn seed(&self) -> u32;

    /// Shows how far some long work has come, and `""` when it is over.
    fn show_progress(&self, _text: &str) {}
}

/// What an action leaves the front end to do.
#[derive(Debug, PartialEq, Eq)]
pub enum Task {
    /// Put this on the clipboard.
    Copy(String),
    /// Save a spreadsheet.
    SaveCsv(File),
    /// Send a file to somebody, or else save it.
    Give(File),
    /// Save the whole game under the file's name, with the lesson that is its text.
    SavePage(File),
    /// Print this HTML.
    Print(String),
    /// Ask for files, and give them to [`Desk::take_files`](super::Desk::take_files).
    ChooseFiles,
}

/// Text with a name.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct File {
    /// It is never a path.
    pub name: String,
    /// All that it holds.
    pub text: String,
}

impl File {
    /// Its name is the words of `title`, as far as any system takes them.
    pub(super) fn new(title: &str, ending: &str, text: String) -> Self {
        const LONGEST: usize = 60;
        let start = String::from_iter(title.chars().take(LONGEST));
        let words = start.split(|c: char| !c.is_alphanumeric());
        let stem = match Vec::from_iter(words.filter(|word| !word.is_empty())) {
            words if words.is_empty() => "wordhoard".into(),
            words => words.join("-"),
        };
        let name = format!("{stem}.{ending}");
        Self { name, text }
    }
}
