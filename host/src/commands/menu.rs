use std::process::ExitCode;

use anyhow::Result;

use crate::{
    games::Sitting,
    options::{Chiefly, ListArgs},
};

/// What `wordhoard` does with no command.
pub(crate) fn run(mut list: ListArgs) -> Result<ExitCode> {
    list.source.chiefly = Some(Chiefly::List);
    let mut sitting = Sitting::new(None, &list.source);
    sitting.vocabulary = list.vocabulary();
    sitting.run()
}
