//! Every board's flash and RAM, and the budgets of two: `cargo bench-firmware [LIST]`.

mod common;

use wordhoard_images::{BOARDS, HANDHELD, MICROBIT};

use crate::common::{
    chosen_list,
    harness::{Figure, Firmware, measure, measure_handheld},
};

fn main() {
    let (mut smallest, mut handheld) = (None, None);
    println!("Bytes             Code     Words  Room for words  Static RAM  Room for stack");
    for board in BOARDS {
        match Firmware::build(board, chosen_list().as_deref()) {
            Ok(firmware) => {
                print_sizes(&firmware);
                if board.name == MICROBIT.name {
                    smallest = Some(firmware);
                } else if board.name == HANDHELD.name {
                    handheld = Some(firmware);
                }
            }
            Err(log) if log.contains("overflowed by") => {
                println!("{:<12}the list does not fit", board.name)
            }
            Err(log) => panic!("{log}"),
        }
    }
    if let Some(firmware) = smallest {
        let (instructions, stack) = measure(&firmware);
        print_figures("Instructions on the micro:bit v1", &instructions);
        print_figures("Bytes on the micro:bit v1", &[stack]);
    }
    if let Some(firmware) = handheld {
        print_figures("Microseconds on the handheld", &measure_handheld(&firmware));
    }
}

fn print_sizes(firmware: &Firmware) {
    println!(
        "{:<12}{:>10}{:>10}{:>16}{:>12}{:>16}",
        firmware.board.name,
        firmware.code_bytes(),
        firmware.program.flash.bytes.len() - firmware.code_bytes(),
        firmware.room().span.len(),
        firmware.address("__sheap") - firmware.address("__sdata"),
        firmware.stack_bytes(),
    );
}

fn print_figures(title: &str, figures: &[Figure]) {
    println!("\n{title:<48}    Measured          Budget");
    for figure in figures {
        let budget = figure.budget.map_or("-".into(), |most| most.to_string());
        println!("{:<48}{:>12}{budget:>16}", figure.what, figure.measured);
    }
}
