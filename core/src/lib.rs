//! Two word games, Goblin and Boggle, without `std`, allocation or `unsafe`.
//!
//! The caller supplies the memory, the time and the seed. Running out of room is an error
//! that changes nothing. Each layer below builds only on those before it, and you can stop
//! at any of them.
//!
//! # Memory
//!
//! A [`Pool`](pool::Pool) lends your slice out in blocks. An [`Array`](array::Array) takes
//! more as it grows, and gives it back as it shrinks.
//!
//! ```
//! use wordhoard_core::{array::Array, pool::{Pool, ledger_len}};
//!
//! let (mut slots, mut ledger) = ([0_u8; 32], [0; ledger_len(32)]);
//! let pool = Pool::new(&mut slots, &mut ledger);
//!
//! let mut numbers = Array::new(&pool)?;
//! (1..=32).try_for_each(|number| numbers.push(number))?;
//! assert!(Array::new(&pool).is_err());
//!
//! numbers.retain(|number| number % 10 == 0);
//! assert_eq!(numbers.to_string(), "10, 20, 30");
//! assert!(Array::new(&pool).is_ok());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Dictionaries
//!
//! A [`dictionary`] holds [words](word::Word). Firmware wants a [`Packed`](dictionary::Packed)
//! one, which `wordhoard pack` writes and which is searched where it lies in flash.
//!
//! ```
//! use wordhoard_core::{dictionary::{Dictionary, Packed}, word::Word};
//!
//! static WORDS: &[u8] = include_bytes!("../tests/golden/v1.pack");
//!
//! let words = Packed::open(WORDS)?;
//! assert!(words.contains(Word::new("hoard")?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Engines
//!
//! [`goblin`] and [`boggle`] hold the rules. They answer with values, and do no I/O.
//!
//! ```
//! # use wordhoard_core::{dictionary::Packed, pool::{Pool, ledger_len}};
//! use wordhoard_core::boggle::{Rules, Solver};
//! use wordhoard_core::goblin::{Goblin, Reply, Settings};
//!
//! # let words = Packed::open(include_bytes!("../tests/golden/v1.pack"))?;
//! let (mut slots, mut ledger) = ([0; 512], [0; ledger_len(512)]);
//! let pool = Pool::new(&mut slots, &mut ledger);
//! let mut goblin = Goblin::new(&words, &pool, Settings::new(4, 3))?;
//! assert_eq!(goblin.guess(b'a')?, Reply::Wrong);
//!
//! let mut found = Vec::new();
//! words.solve(&"hun/ret".parse()?, Rules::default(), &mut |word, _path| {
//!     found.push(word.to_string());
//! })?;
//! assert_eq!(found, ["hunt", "hunter"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The game
//!
//! [`play::Wordhoard`] is the whole game: matches, the clock, hints, a rival, levels, the daily
//! board, the [`history`] and the saved match. It takes [`commands`], and has no text either. A
//! board can keep that history in [`flash`].
//!
//! # Pages
//!
//! [`pages`] say what is on each page of the game, as nodes that name [`messages`]. A front end
//! with controls of its own shows those. For any other display, a [`Screen`](screen::Screen) lays
//! them out in cells: give it keys or a pointer, and paint the widgets that it draws.
//!
//! # The console
//!
//! A [`Console`](console::Console) is the menu and both games' dialogue. Feed it bytes and
//! the time in milliseconds, and it writes to any [`embedded_io::Write`]. It can paint the
//! screen on a terminal too.
//!
//! ```
//! # use wordhoard_core::{dictionary::Packed, pool::{Pool, ledger_len}};
//! use wordhoard_core::console::{Connection, Console, Input};
//! use wordhoard_core::play::{Kit, Wordhoard};
//!
//! # let words = Packed::open(include_bytes!("../tests/golden/v1.pack"))?;
//! # let (mut slots, mut ledger) = ([0; 512], [0; ledger_len(512)]);
//! # let pool = Pool::new(&mut slots, &mut ledger);
//! let (seed, mut uart) = (42, Vec::new());
//! let game = Wordhoard::new(Kit::new(&words, &words, &pool), seed);
//! let mut console = Console::new(game, Connection::SERIAL);
//! console.greet(&mut uart)?;
//! for (now, key) in (0..).zip("solve hun/ret\r".bytes()) {
//!     console.handle(Input::Byte(key), now, &mut uart)?;
//! }
//! assert!(uart.ends_with(b"2 words, 4 points\r\nwordhoard> "));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! | Feature | Default | Adds |
//! | --- | --- | --- |
//! | `alphabets` | yes | Any [`alphabet`] of up to 32 letters. Without it, there is only English. |
//! | `play` | yes | The history, and the commands that need it. Without it, there are only the menu and casual matches. |
//! | `desk` | yes | The pages that need a real keyboard or files, and a party of many phones. |
//! | `shelf` | yes | Saved matches. |
//! | `point-lists` | yes | Points given as a list, by length. |
//! | `translations` | yes | The [`messages`] in Spanish, French and German. It needs `alphabets` and `play`. |
//! | `few-capitals` | no | Saves 16 KB: names ignore case only in Latin-1, plain Greek and Russian. |
//! | `scorer` | yes | The SIMD scorer for boards in bulk. It works in megabytes of memory. |
//! | `help` | no | A description of each option, for the command line's `--help`. |
//! | `defmt` | no | `defmt::Format` for events and errors. |

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(
    not(feature = "play"),
    expect(dead_code, reason = "nothing leads to `play`'s own")
)]

#[doc(hidden)]
pub mod accents;
mod action;
pub mod alphabet;
pub mod array;
pub mod boggle;
pub mod commands;
pub mod console;
mod date;
pub mod dictionary;
pub mod flash;
pub mod goblin;
pub mod history;
mod late_keys;
mod lines;
pub mod messages;
mod name;
pub mod pages;
pub mod play;
pub mod pool;
pub mod random;
pub mod screen;
mod terminal;
mod text;
pub mod word;
mod word_array;
