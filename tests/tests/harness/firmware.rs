//! Builds firmware as a user would, and looks inside it.

use std::{
    collections::BTreeMap,
    ffi::OsStr,
    path::Path,
    process::Command,
    sync::{Mutex, PoisonError},
};

use object::{Object, ObjectSymbol};
use wordhoard_formats::image::{Image, Room};
use wordhoard_images::{Board, Program};

use super::workspace::root;

/// A program for a board.
#[derive(Clone)]
pub(crate) struct Firmware {
    /// The board.
    pub(crate) board: Board,
    /// The program, with its symbols.
    pub(crate) program: Program,
}

impl Firmware {
    /// What the board's Cargo alias boots, with the built-in list. It is built once.
    pub(crate) fn of(board: Board) -> Self {
        static BUILT: Mutex<BTreeMap<&str, Firmware>> = Mutex::new(BTreeMap::new());
        let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
        let build = || Self::build(board, None).unwrap_or_else(|log| panic!("{log}"));
        built.entry(board.name).or_insert_with(build).clone()
    }

    /// The same with `list` as `WORDHOARD_DICT`, or why the build failed.
    pub(crate) fn build(board: Board, list: Option<&Path>) -> Result<Self, String> {
        Self::make(board, board.cargo("--bin", board.name), list)
    }

    /// One of the examples.
    pub(crate) fn example(board: Board, name: &str) -> Self {
        Self::make(board, board.cargo("--example", name), None).unwrap()
    }

    fn make(board: Board, cargo: Command, list: Option<&Path>) -> Result<Self, String> {
        let program = building(cargo, list, Program::build).map_err(|log| log.to_string())?;
        Ok(Self { board, program })
    }

    /// The file that a user would flash.
    pub(crate) fn image(&self) -> Image {
        (self.board.form)(self.program.flash.clone())
    }

    /// This firmware as it is in a file, which may have been given other words.
    pub(crate) fn read_back(mut self, file: &[u8]) -> Self {
        let code = self.program.flash.bytes[..self.code_bytes()].to_vec();
        let flashes = match Image::read(file).unwrap() {
            Image::UniversalHex(both) => both.into(),
            Image::Uf2(flash) | Image::Hex(flash) | Image::Binary(flash) => vec![flash],
        };
        let ours = flashes
            .into_iter()
            .find(|flash| flash.bytes.starts_with(&code));
        self.program.flash = ours.expect("the file should hold this firmware");
        self
    }

    /// The bytes of flash that come before the words.
    pub(crate) fn code_bytes(&self) -> usize {
        self.room().span.start
    }

    /// Where the words may go.
    pub(crate) fn room(&self) -> Room {
        self.program.flash.room().unwrap()
    }

    /// The bytes of RAM that the stack may take.
    pub(crate) fn stack_bytes(&self) -> u32 {
        self.address("_stack_start") - self.address("_stack_end")
    }

    /// The address of a symbol, by its last name.
    pub(crate) fn address(&self, name: &str) -> u32 {
        let (file, mangled) = (self.file(), format!("{}{name}", name.len()));
        let is_wanted = |other: &str| other == name || other.contains(&mangled);
        let found = file
            .symbols()
            .find(|symbol| symbol.name().is_ok_and(is_wanted));
        // The lowest bit of a function's address only says that it is Thumb code.
        found
            .unwrap_or_else(|| panic!("no symbol {name}"))
            .address() as u32
            & !1
    }

    /// With `bytes` at an address in flash.
    pub(crate) fn patched(mut self, address: u32, bytes: &[u8]) -> Self {
        let flash = &mut self.program.flash;
        flash.bytes[(address - flash.start) as usize..][..bytes.len()].copy_from_slice(bytes);
        self
    }

    fn file(&self) -> object::File<'_> {
        object::File::parse(self.program.elf.as_slice()).unwrap()
    }
}

/// Lets `run` build firmware with `cargo`, and read what that made.
pub(crate) fn building<T>(
    mut cargo: Command,
    list: Option<&Path>,
    run: impl FnOnce(&mut Command) -> T,
) -> T {
    // Builds with different lists write the same files.
    static BUILDING: Mutex<()> = Mutex::new(());
    let _building = BUILDING.lock().unwrap_or_else(PoisonError::into_inner);
    let list = list.map_or(OsStr::new(""), Path::as_os_str);
    run(cargo.current_dir(root()).env("WORDHOARD_DICT", list))
}
