//! The commands and flags that people's scripts are written in.

use clap::CommandFactory;

use super::ledger;
use crate::cli::Arguments;
use crate::commands::{self, Command, Kind};

fn facts(command: &Command) -> Vec<String> {
    let takes = |kind| match kind {
        Kind::Pick | Kind::Name(_) | Kind::Text => "text",
        Kind::Number => "a number",
        Kind::Flag => "true or false",
        Kind::User => "a user",
        Kind::Role => "a role",
        Kind::Channel => "a channel",
        Kind::File => "a file",
        Kind::Message => "a message",
    };
    let (name, options) = (command.name, command.options.iter());
    let needed: Vec<_> = options.clone().filter(|it| it.required).map(|it| it.name).collect();
    let each = options.map(|option| format!("/{name} {}: {}", option.name, takes(option.kind)));
    each.chain([format!("/{name} needs {needed:?}")]).collect()
}

#[test]
fn every_command_keeps_its_options() {
    ledger::check("commands", commands::all().flat_map(facts));
}

#[test]
fn every_subcommand_keeps_its_flags() {
    let (mut program, mut facts) = (Arguments::command(), Vec::new());
    program.build();
    for command in program.get_subcommands().chain([&program]) {
        let name = command.get_name();
        let needed = command.get_arguments().filter(|argument| argument.is_required_set());
        facts.push(format!("{name} needs {} arguments", needed.count()));
        for argument in command.get_arguments() {
            let place = || format!("argument {}", argument.get_index().unwrap());
            let flag =
                format!("{name} {}", argument.get_long().map_or_else(place, |long| format!("--{long}")));
            facts.push(format!("{flag} takes {}", argument.get_num_args().unwrap()));
            let (known, usual) = (argument.get_possible_values(), argument.get_default_values());
            facts.extend(known.iter().map(|value| format!("{flag} may be {}", value.get_name())));
            facts.extend(usual.iter().map(|value| format!("{flag} is {} if left out", value.display())));
        }
    }
    ledger::check("flags", facts);
}
