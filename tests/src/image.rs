//! Builds firmware as a user would, and looks inside it.

use std::{
    ffi::OsStr,
    fs,
    path::Path,
    process::Command,
    sync::{Mutex, PoisonError},
};

use object::{Object, ObjectSection, ObjectSegment, ObjectSymbol};

use crate::root;

const RAM: u64 = 0x2000_0000;

/// A supported board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    /// The BBC micro:bit v1.
    Microbit,
    /// The STM32F405.
    Netduino,
}

impl Board {
    /// Its Cargo feature, its Rust target and its QEMU machine.
    pub(crate) fn names(self) -> [&'static str; 3] {
        match self {
            Self::Microbit => ["microbit", "thumbv6m-none-eabi", "microbit"],
            Self::Netduino => ["netduino", "thumbv7em-none-eabihf", "netduinoplus2"],
        }
    }
}

/// A built program.
#[derive(Clone)]
pub struct Image {
    pub(crate) board: Board,
    pub(crate) elf: Vec<u8>,
    /// If there is one, this is booted instead.
    pub(crate) hex: Option<Vec<u8>>,
}

impl Image {
    /// What `cargo microbit` or `cargo netduino` boots, or why the build failed.
    pub fn build(board: Board, list: Option<&Path>) -> Result<Self, String> {
        Self::make(
            board,
            list,
            &[board.names()[0], "--config", &path_printer(board)],
        )
    }

    /// What `cargo microbit-hex` makes.
    pub fn hex() -> Self {
        Self::make(Board::Microbit, None, &["microbit-hex"]).unwrap()
    }

    /// An example for the micro:bit.
    pub fn example(name: &str) -> Self {
        let (board, [feature, target, _]) = (Board::Microbit, Board::Microbit.names());
        let run = [
            "run",
            "-p",
            "firmware",
            "--profile",
            "firmware",
            "--example",
            name,
        ];
        let options = [
            "--target",
            target,
            "--features",
            feature,
            "--config",
            &path_printer(board),
        ];
        Self::make(board, None, &[run.as_slice(), &options].concat()).unwrap()
    }

    fn make(board: Board, list: Option<&Path>, arguments: &[&str]) -> Result<Self, String> {
        // Builds with different lists write the same files.
        static BUILDING: Mutex<()> = Mutex::new(());
        let _building = BUILDING.lock().unwrap_or_else(PoisonError::into_inner);
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(root()).args(arguments);
        cargo.env(
            "WORDHOARD_DICT",
            list.map_or(OsStr::new(""), Path::as_os_str),
        );
        let output = cargo.output().unwrap();
        if !output.status.success() {
            return Err(String::from_utf8_lossy(&output.stderr).into());
        }
        let path = root().join(str::from_utf8(&output.stdout).unwrap().trim());
        Ok(Self {
            board,
            elf: fs::read(path.with_extension("")).unwrap(),
            hex: path.extension().map(|_| fs::read(&path).unwrap()),
        })
    }

    /// The bytes of flash that the words take.
    pub fn word_bytes(&self) -> u64 {
        self.symbol("PACK").1
    }

    /// The bytes of flash that all else takes.
    pub fn code_bytes(&self) -> u64 {
        let file = self.file();
        let flash: u64 = file.segments().map(|segment| segment.file_range().1).sum();
        flash - self.word_bytes()
    }

    /// The bytes of RAM that statics take.
    pub fn static_bytes(&self) -> u64 {
        let file = self.file();
        let in_ram = file.sections().filter(|section| section.address() >= RAM);
        in_ram.map(|section| section.size()).sum()
    }

    /// The address and size of a symbol, by its last name.
    pub fn symbol(&self, name: &str) -> (u64, u64) {
        let (file, mangled) = (self.file(), format!("{}{name}", name.len()));
        let is_wanted = |other: &str| other == name || other.contains(&mangled);
        let found = file
            .symbols()
            .find(|symbol| symbol.name().is_ok_and(is_wanted));
        let symbol = found.unwrap_or_else(|| panic!("no symbol {name}"));
        (symbol.address(), symbol.size())
    }

    /// A copy with `bytes` at an address in flash.
    pub fn patched(&self, address: u64, bytes: &[u8]) -> Self {
        let file = self.file();
        let offsets = file.segments().filter_map(|segment| {
            let (start, len) = segment.file_range();
            let offset = address.checked_sub(segment.address())?;
            (offset < len).then_some((start + offset) as usize)
        });
        let (at, mut copy) = (offsets.min().unwrap(), self.clone());
        copy.elf[at..at + bytes.len()].copy_from_slice(bytes);
        copy
    }

    fn file(&self) -> object::File<'_> {
        object::File::parse(self.elf.as_slice()).unwrap()
    }
}

/// Makes `cargo run` print the image's path instead of booting it.
fn path_printer(board: Board) -> String {
    format!("target.{}.runner='echo'", board.names()[1])
}
