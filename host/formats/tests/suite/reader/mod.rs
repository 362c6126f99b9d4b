//! The reader of word lists.

mod containers;
mod data;
mod layouts;
mod learners;
mod lessons;
mod spellings;

use wordhoard_formats::reader::{ReadOptions, parse};

const SIX: &str = "troll cafe moss hoard soup ember";

/// The words with a space between each and the remark, or else the error.
fn read_with(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> Result<(String, String), String> {
    let (list, remark) = parse(bytes.as_ref(), options).map_err(|error| error.to_string())?;
    let words = Vec::from_iter(list.iter().map(|word| word.to_string()));
    Ok((words.join(" "), remark.to_string()))
}

fn read(bytes: impl AsRef<[u8]>) -> Result<(String, String), String> {
    read_with(bytes, &ReadOptions::default())
}

fn column(bytes: impl AsRef<[u8]>, name: &str) -> Result<String, String> {
    let options = ReadOptions {
        column: Some(name.into()),
        ..ReadOptions::default()
    };
    read_with(bytes, &options).map(|(words, _)| words)
}

#[track_caller]
fn all_give_six(texts: &[&str]) {
    for text in texts {
        assert_eq!(read(text).map(|(words, _)| words), Ok(SIX.into()), "{text}");
    }
}

#[track_caller]
fn refused(bytes: impl AsRef<[u8]>, cause: &str) {
    let error = read(bytes).unwrap_err();
    assert!(error.contains(cause), "{error}");
}

fn each(row: &str) -> String {
    SIX.split(' ').map(|word| row.replace('@', word)).collect()
}
