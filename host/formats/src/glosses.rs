//! The built-in definitions.

use wordhoard_core::dictionary::Glosses;

/// The glosses of the built-in list, as `host/words/glosses/make.py` packs them.
pub static BUILT_IN: Glosses = Glosses::new(include_bytes!("../../words/glosses/full.bin"));
