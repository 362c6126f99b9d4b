//! Everything written to standard error.

use std::{
    env, fmt,
    io::{self, Write},
    process::ExitCode,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

/// Writes a line. With nowhere to complain to, a failure to do so is ignored.
pub(crate) fn line(text: impl fmt::Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&text.to_string()));
}

pub(crate) fn remark(text: impl fmt::Display) {
    line(format_args!("wordhoard: {text}"));
}

/// A mistake in the arguments that clap could not see, to be reported as clap's own are.
pub(crate) fn usage_error(message: impl fmt::Display) -> anyhow::Error {
    let message = format!("{message}\n\nFor more information, try '--help'.\n");
    clap::Error::raw(clap::error::ErrorKind::InvalidValue, message).into()
}

pub(crate) fn failure(error: &anyhow::Error) -> ExitCode {
    let Some(usage) = error.downcast_ref::<clap::Error>() else {
        remark(format_args!("{error:#}"));
        return ExitCode::FAILURE;
    };
    // Clap repeats arguments as they are, between its own colour codes.
    let is_plain = env::args_os().all(|argument| !argument.to_string_lossy().contains(is_active));
    if is_plain || !usage.use_stderr() {
        let _ = usage.print();
    } else {
        usage.render().to_string().lines().for_each(line);
    }
    ExitCode::from(usage.exit_code() as u8)
}

/// Whether a terminal would act on `c`, or it would end a line or turn the text round.
pub(crate) fn is_active(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Spells out the [active](is_active) characters.
pub(crate) fn printable(text: &str) -> String {
    let spell = |c: char| match is_active(c) {
        true => c.escape_default().to_string(),
        false => c.to_string(),
    };
    text.chars().map(spell).collect()
}

/// A line of progress in indicatif's `template` syntax, shown only on a terminal.
pub(crate) fn progress(template: &str) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template(&format!("[{{elapsed}}] {template}"))?;
    let bar = ProgressBar::no_length().with_style(style);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(250));
    }
    Ok(bar.with_finish(indicatif::ProgressFinish::AndClear))
}

/// Like [`progress`], for a command whose own output shows progress if it is on a terminal.
pub(crate) fn progress_beside_output(template: &str) -> anyhow::Result<ProgressBar> {
    match io::IsTerminal::is_terminal(&io::stdout()) {
        true => Ok(ProgressBar::hidden()),
        false => progress(template),
    }
}
