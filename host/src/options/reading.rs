//! How a list's file is read.

use std::path::Path;

use anyhow::{Context, Result};
use clap::Args;
use wordhoard_formats::{
    reader::{self, ReadOptions},
    word_list::WordList,
};

use crate::report;

#[derive(Args, Default)]
pub(crate) struct ReadArgs {
    /// Keep the capitalised entries of a mostly lower-case list
    #[arg(long)]
    keep_names: bool,
    /// The column or field of the list that holds its words
    #[arg(long, value_name = "NAME|NUMBER|all")]
    column: Option<String>,
}

impl ReadArgs {
    pub(crate) fn read(&self, path: &Path) -> Result<WordList> {
        self.read_keeping(path, self.keep_names)
    }

    /// Like [`read`](Self::read), for words that are wanted whatever their case.
    pub(crate) fn read_with_names(&self, path: &Path) -> Result<WordList> {
        self.read_keeping(path, true)
    }

    fn read_keeping(&self, path: &Path, keep_names: bool) -> Result<WordList> {
        let options = ReadOptions {
            keep_names,
            column: self.column.clone(),
            ..ReadOptions::default()
        };
        let read = reader::read(path, &options);
        let (list, remark) = read.with_context(|| format!("cannot use {}", path.display()))?;
        if !remark.is_empty() {
            report::remark(format_args!("{}: {remark}", path.display()));
        }
        Ok(list)
    }

    /// The arguments that give these options again.
    pub(crate) fn arguments(&self) -> Vec<String> {
        let keep_names = self.keep_names.then(|| "--keep-names".into());
        let column = self.column.as_ref().map(|name| format!("--column={name}"));
        keep_names.into_iter().chain(column).collect()
    }
}
