//! The table of boards, and building their firmware.

#![forbid(unsafe_code)]

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use object::{
    LittleEndian,
    elf::PT_LOAD,
    read::elf::{ElfFile32, ProgramHeader},
};
use serde_json::Value;
use wordhoard_formats::image::{Flash, Image};
use wordhoard_notices::Notices;

/// A supported board.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    /// Of its feature, binary, memory map and Cargo alias.
    pub name: &'static str,
    /// Its Rust target.
    pub target: &'static str,
    /// The form that its boot loader takes.
    pub form: fn(Flash) -> Image,
}

/// The BBC micro:bit v1.
pub const MICROBIT: Board = Board::new("microbit", "thumbv6m-none-eabi", Image::Hex);
/// The BBC micro:bit v2.
pub const MICROBIT_V2: Board = Board::new("microbit-v2", "thumbv7em-none-eabihf", Image::Hex);
/// The STM32F405.
pub const NETDUINO: Board = Board::new("netduino", "thumbv7em-none-eabihf", Image::Binary);
/// The Raspberry Pi Pico.
pub const PICO: Board = Board::new("pico", "thumbv6m-none-eabi", Image::Uf2);
/// The Raspberry Pi Pico 2.
pub const PICO_2: Board = Board::new("pico2", "thumbv8m.main-none-eabihf", Image::Uf2);
/// The Pico under a touch screen.
pub const HANDHELD: Board = Board::new("handheld", "thumbv6m-none-eabi", Image::Uf2);
/// Every board.
pub const BOARDS: [Board; 6] = [MICROBIT, MICROBIT_V2, NETDUINO, PICO, PICO_2, HANDHELD];

impl Board {
    const fn new(name: &'static str, target: &'static str, form: fn(Flash) -> Image) -> Self {
        Self { name, target, form }
    }

    /// The command that builds a `--bin` or an `--example` for this board.
    pub fn cargo(self, kind: &str, program: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(["build", "-p", "firmware", "--profile", "firmware"])
            .args(["--target", self.target, "--features", self.name])
            .args([kind, program, "--message-format=json-render-diagnostics"]);
        cargo
    }

    /// Builds its firmware, with Cargo's progress on standard error.
    pub fn build(self) -> Result<Program> {
        add_target(self.target)?;
        let built = Program::build(self.cargo("--bin", self.name).stderr(Stdio::inherit()));
        built.with_context(|| format!("cannot build {} for {}", self.name, self.target))
    }
}

/// Has rustup add a Rust target, unless it is there.
pub fn add_target(target: &str) -> Result<()> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let folder = rustc.args(["--print", "target-libdir", "--target", target]);
    if !Path::new(str::from_utf8(&folder.output()?.stdout)?.trim()).exists() {
        let added = Command::new("rustup")
            .args(["target", "add", target])
            .status();
        let is_added = added.is_ok_and(|status| status.success());
        ensure!(is_added, "rustup cannot add the Rust target {target}");
    }
    Ok(())
}

/// A built program.
#[derive(Clone)]
pub struct Program {
    /// Where Cargo put it.
    pub path: PathBuf,
    /// That file.
    pub elf: Vec<u8>,
    /// What it puts in flash.
    pub flash: Flash,
    /// Cargo's account of the build.
    messages: Vec<u8>,
}

impl Program {
    /// Runs a command from [`Board::cargo`].
    pub fn build(cargo: &mut Command) -> Result<Self> {
        let output = cargo.output().context("cannot run Cargo")?;
        let log = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{log}Cargo failed");
        let path: PathBuf = serde_json::Deserializer::from_slice(&output.stdout)
            .into_iter::<Value>()
            .find_map(|message| Some(message.ok()?["executable"].as_str()?.into()))
            .context("Cargo built no program")?;
        let elf = fs::read(&path)?;
        let mut flash = flash_of(&elf)?;
        flash.seal();
        Ok(Self {
            path,
            elf,
            flash,
            messages: output.stdout,
        })
    }

    /// Those of the crates in it, given the board that it was built for.
    pub fn notices(&self, board: Board) -> Result<Notices> {
        Notices::of_build(&self.messages, Some(board.target))
    }
}

/// Lays the segments out by their load addresses. Gaps read as erased flash.
fn flash_of(elf: &[u8]) -> Result<Flash> {
    let file = ElfFile32::<LittleEndian>::parse(elf)?;
    let mut segments = Vec::new();
    for header in file.elf_program_headers() {
        let bytes = header.data(LittleEndian, elf).unwrap_or_default();
        if header.p_type(LittleEndian) == PT_LOAD && !bytes.is_empty() {
            segments.push((header.p_paddr(LittleEndian), bytes));
        }
    }
    segments.sort();
    let start = segments.first().context("the program is empty")?.0;
    let mut bytes = Vec::new();
    for (address, segment) in segments {
        bytes.resize((address - start) as usize, 0xff);
        bytes.extend(segment);
    }
    Ok(Flash { start, bytes })
}
