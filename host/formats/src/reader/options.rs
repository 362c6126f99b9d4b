//! What a user may say about how a list is read.

/// How to read a list.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// Keep the capitalised entries of a mostly lower-case list.
    pub keep_names: bool,
    /// Where the words are: a column's or a field's name, its number from 1, or `all`.
    pub column: Option<String>,
    /// Read only the rows that have each of these values in its column, as `(column, value)`.
    pub conditions: Vec<(String, String)>,
    /// What remarks and errors call these options.
    pub names: OptionNames,
}

/// How the caller's users spell each option. The default is the command line's way.
#[derive(Clone, Copy, Debug)]
pub struct OptionNames {
    /// What turns [`ReadOptions::keep_names`] on.
    pub keep_names: &'static str,
    /// What comes before the value of [`ReadOptions::column`], with its space or `=`.
    pub column: &'static str,
}

impl Default for OptionNames {
    fn default() -> Self {
        Self {
            keep_names: "--keep-names",
            column: "--column ",
        }
    }
}
