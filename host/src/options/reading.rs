//! How a list's file is read.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use wordhoard_core::alphabet::{Alphabet, Language};
use wordhoard_formats::{
    alphabet::{Lettering, LettersError, from_letters},
    reader::{self, ListError, ReadOptions, Remark},
    text::{Encoding, encoding_named},
    word_list::WordList,
};

use super::game::named;
use crate::report;

#[derive(Args, Default)]
pub(crate) struct ReadArgs {
    /// The built-in list to use or, with a list of your own, the letters that it has
    #[arg(long, value_parser = named::<Language>(), conflicts_with = "alphabet")]
    pub(crate) language: Option<Language>,
    /// The list's letters in order, up to 32, or auto to take them from the list
    #[arg(long, value_name = "LETTERS|auto", value_parser = lettering)]
    alphabet: Option<Lettering>,
    /// The code page of any file that is not Unicode, such as windows-1250 [default: a guess]
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    pub(crate) encoding: Option<Encoding>,
    /// Keep the capitalised entries of a mostly lower-case list
    #[arg(long)]
    keep_names: bool,
    /// The column or field of the list that holds its words
    #[arg(long, value_name = "NAME|NUMBER|all")]
    column: Option<String>,
    /// Read only the rows of the list that have this value. May be repeated
    #[arg(long = "where", value_name = "COLUMN=VALUE", value_parser = condition)]
    conditions: Vec<(String, String)>,
    /// Add the words of this list, names included. May be repeated
    #[arg(long = "add", value_name = "FILE")]
    added: Vec<PathBuf>,
}

impl ReadArgs {
    pub(crate) fn read(&self, path: &Path) -> Result<WordList> {
        read(path, &self.options())
    }

    /// Like [`read`](Self::read), for words that are wanted whatever their case.
    pub(crate) fn read_with_names(&self, path: &Path) -> Result<WordList> {
        let mut options = self.options();
        options.keep_names = true;
        read(path, &options)
    }

    /// Like [`read_with_names`](Self::read_with_names), in an alphabet that is already settled.
    pub(crate) fn read_names_in(&self, alphabet: &Alphabet, path: &Path) -> Result<WordList> {
        let mut options = self.options();
        (options.letters, options.keep_names) = (alphabet.clone().into(), true);
        read(path, &options)
    }

    /// Whether the user gave the letters, which only a list of one's own can have.
    pub(crate) fn has_alphabet(&self) -> bool {
        self.alphabet.is_some()
    }

    /// A flag that was given, and means nothing for a built-in list.
    pub(crate) fn flag_for_a_file(&self) -> Option<&'static str> {
        let rows = self.conditions.first().map(|_| "--where");
        self.has_alphabet().then_some("--alphabet").or(rows)
    }

    /// Whether the user gave letters, chose rows or added words.
    pub(crate) fn changes_the_list(&self) -> bool {
        self.flag_for_a_file().is_some() || self.adds_words()
    }

    pub(crate) fn adds_words(&self) -> bool {
        !self.added.is_empty()
    }

    pub(crate) fn added(&self) -> impl Iterator<Item = &Path> {
        self.added.iter().map(PathBuf::as_path)
    }

    /// `list` with the words of each `--add`. Columns and rows are chosen only in the main list.
    pub(crate) fn add_to(&self, mut list: WordList) -> Result<WordList> {
        let options = ReadOptions {
            letters: list.alphabet().clone().into(),
            encoding: self.encoding,
            keep_names: true,
            ..ReadOptions::default()
        };
        for path in &self.added {
            list = list.with(read(path, &options)?);
        }
        Ok(list)
    }

    pub(crate) fn options(&self) -> ReadOptions {
        ReadOptions {
            letters: self
                .language
                .map(|language| Alphabet::of(language).into())
                .or(self.alphabet.clone())
                .unwrap_or_default(),
            encoding: self.encoding,
            keep_names: self.keep_names,
            column: self.column.clone(),
            conditions: self.conditions.clone(),
            ..ReadOptions::default()
        }
    }

    /// The arguments that give these options again. A round names its language itself.
    pub(crate) fn arguments(&self) -> Vec<String> {
        let keep_names = self.keep_names.then(|| "--keep-names".into());
        let column = self.column.as_ref().map(|name| format!("--column={name}"));
        let conditions = self.conditions.iter();
        let conditions = conditions.map(|(column, value)| format!("--where={column}={value}"));
        let added = self
            .added
            .iter()
            .map(|path| format!("--add={}", path.display()));
        let alphabet = self.alphabet.as_ref().map(|letters| match letters {
            Lettering::Given(alphabet) => format!("--alphabet={alphabet}"),
            _ => "--alphabet=auto".into(),
        });
        let encoding = self
            .encoding
            .map(|own| format!("--encoding={}", own.name()));
        let arguments = keep_names
            .into_iter()
            .chain(alphabet)
            .chain(encoding)
            .chain(column);
        arguments.chain(conditions).chain(added).collect()
    }
}

fn read(path: &Path, options: &ReadOptions) -> Result<WordList> {
    reported(reader::read(path, options), path, options)
}

pub(super) fn reported<T>(
    read: Result<(T, Remark), ListError>,
    path: &Path,
    options: &ReadOptions,
) -> Result<T> {
    let conditions = options.conditions.iter();
    let rows = String::from_iter(conditions.map(|(name, value)| format!(" where {name}={value}")));
    let (list, remark) = read.with_context(|| format!("cannot use {}{rows}", path.display()))?;
    if !remark.is_empty() {
        report::remark(format_args!("{}: {remark}", path.display()));
    }
    Ok(list)
}

fn lettering(text: &str) -> Result<Lettering, LettersError> {
    match text {
        "auto" => Ok(Lettering::Auto),
        _ => from_letters(text).map(Lettering::from),
    }
}

fn encoding(name: &str) -> Result<Encoding> {
    encoding_named(name).context("give a name such as windows-1250, latin1, koi8-r or utf-16")
}

fn condition(text: &str) -> Result<(String, String)> {
    let (column, value) = text.split_once('=').context("write it as in week=3")?;
    Ok((column.trim().into(), value.trim().into()))
}
