//! The markup, style and script of `host/web`, as one file.

use base64::{Engine, prelude::BASE64_STANDARD};

/// The text of some files of `host/web`, one after another.
macro_rules! joined {
    ($folder:literal: $($name:literal),+) => {
        concat!($(include_str!(concat!("../../web/", $folder, "/", $name)), "\n"),+)
    };
}

#[rustfmt::skip]
const STYLE: &str = joined!("style":
    "theme.css", "page.css", "boggle.css", "tiles.css", "controls.css", "lists.css", "goblin.css",
    "practice.css", "school.css", "motion.css"
);
/// Here and below, each script comes after those that it imports.
const PAINTER: &str =
    joined!("script": "elements.js", "tiles.js", "input.js", "nodes.js", "voice.js", "paint.js");
#[rustfmt::skip]
const ALONE: &str = joined!("script":
    "game.js", "database.js", "storage.js", "texts.js", "files.js", "school.js", "main.js"
);
const AT_A_PARTY: &str = joined!("script": "line.js", "foresight.js", "fit.js", "party.js");
const FONT: &[u8] = include_bytes!("../../web/font/nunito-latin.woff2");

/// Where a page's game runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Front<'a> {
    /// In the page, which must carry these licence notices. Its slots are left empty.
    Alone(&'a str),
    /// On the server that it came from.
    Party,
}

/// The page.
pub fn markup(front: Front<'_>) -> String {
    let (own_style, own_script, notices) = match front {
        Front::Alone(notices) => ("", ALONE, notices),
        Front::Party => (
            joined!("style": "party.css"),
            AT_A_PARTY,
            joined!("font": "OFL.txt"),
        ),
    };
    let font = BASE64_STANDARD.encode(FONT);
    let style = format!(
        "@font-face {{ font-family: Nunito; font-weight: 200 1000; \
         src: url(data:font/woff2;base64,{font}); }}\n{STYLE}{own_style}"
    );
    // Joined, the modules are one, and have nothing left to import.
    let lines = [PAINTER, own_script]
        .into_iter()
        .flat_map(|it| it.split_inclusive('\n'));
    let script = String::from_iter(lines.filter(|line| !line.starts_with("import ")));
    joined!(".": "page.html")
        .replace("/* style */", &style)
        .replace("<!-- figures -->", joined!(".": "figures.html"))
        // Nothing in them may end their element.
        .replace("/* licences */", &notices.replace("</", "< /"))
        .replace("/* script */", &script)
}
