//! Lists commands under several headings, which clap does only for options.

use clap::Command;

/// `command`, with its subcommands in these groups in its help, and then any others.
pub(crate) fn grouped(command: Command, groups: &[(&str, &[&str])]) -> Command {
    let named = |name: &str| groups.iter().any(|(_, names)| names.contains(&name));
    let all = command.get_subcommands().map(Command::get_name);
    let others: Vec<&str> = all.filter(|name| !named(name)).collect();

    let header = command.get_styles().get_header();
    let mut template = String::from("{about-with-newline}\n{usage-heading} {usage}\n\n");
    for (heading, names) in groups.iter().chain([&("Other", others.as_slice())]) {
        template += &format!("{header}{heading}:{header:#}\n{}\n", list(&command, names));
    }
    template += &format!("{header}Options:{header:#}\n{{options}}{{after-help}}");
    command.help_template(template)
}

/// Clap's own list of just these subcommands, styled and wrapped.
fn list(command: &Command, names: &[&str]) -> String {
    let members = names
        .iter()
        .filter_map(|name| command.find_subcommand(name));
    let summaries = members.filter(|member| !member.is_hide_set()).cloned();
    let mut group = Command::new("")
        .subcommands(
            summaries
                .enumerate()
                .map(|(place, member)| member.display_order(place)),
        )
        .disable_help_subcommand(true)
        .help_template("{subcommands}");
    group.render_help().ansi().to_string()
}
