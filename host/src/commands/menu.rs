use std::process::ExitCode;

use anyhow::Result;

use crate::{games::Sitting, options::ListArgs};

/// What `wordhoard` does with no command.
pub(crate) fn run(list: &ListArgs) -> Result<ExitCode> {
    let mut sitting = Sitting::new(None, &list.source);
    sitting.vocabulary = list.vocabulary();
    sitting.run()
}
