//! Lists commands under several headings, which clap does only for options.

use clap::Command;

/// `command`, with its subcommands in these groups in its help, and then any others.
pub(crate) fn grouped(command: Command, groups: &[(&str, &[&str])]) -> Command {
    let named = |name: &str| groups.iter().any(|(_, names)| names.contains(&name));
    let all = command.get_subcommands().map(Command::get_name);
    let others: Vec<&str> = all.filter(|name| !named(name)).collect();

    let header = command.get_styles().get_header();
    let mut template = String::from("{about-with-newline}\n{usage-heading} {usage}\n\n");
    let mut add = |heading: &str, mut group: Command| {
        template += &format!(
            "{header}{heading}:{header:#}\n{}\n",
            group.render_help().ansi()
        );
    };
    for (heading, names) in groups {
        add(
            heading,
            group(&command, names).disable_help_subcommand(true),
        );
    }
    add("Other", group(&command, &others));
    template += &format!("{header}Options:{header:#}\n{{options}}{{after-help}}");
    command.help_template(template)
}

/// A command whose help is just the list of these subcommands, so that clap styles and wraps it.
fn group(command: &Command, names: &[&str]) -> Command {
    let members = names
        .iter()
        .filter_map(|name| command.find_subcommand(name));
    let members = (0..).zip(members).map(|(place, member)| {
        let mut member = member.clone();
        // Until then, it has no description.
        member.build();
        member.display_order(place)
    });
    Command::new("")
        .subcommands(members)
        .help_template("{subcommands}")
}
