//! Swapping the words of the page.

use wordhoard_core::dictionary::pack_format::MAGIC;
use wordhoard_formats::{image::ImageError, page::Page, word_list::WordList};

/// It reads packs up to version 2.
const PAGE: &str = r#"<html><script type="text/plain" id="pack-version">AgAAAA==</script>
<script type="text/plain" id="words">b2xk</script></html>"#;

fn swap(html: &str, version: u32) -> Result<Page, ImageError> {
    let pack = [&MAGIC[..], &version.to_le_bytes()].concat();
    Page::read(html.as_bytes()).unwrap().with_pack(&pack)
}

#[test]
fn only_the_slot_changes() {
    let page = Page(PAGE.into()).with("words", b"new");
    assert_eq!(page, Ok(Page(PAGE.replace("b2xk", "bmV3"))));
    assert_eq!(swap(&swap(PAGE, 1).unwrap().0, 2), swap(PAGE, 2));
}

#[test]
fn a_list_takes_the_place_of_every_language() {
    let with_spanish = |words| {
        let slot = format!(r#"<script type="text/plain" id="words-es">{words}</script></html>"#);
        swap(&PAGE.replace("</html>", &slot), 2).unwrap()
    };
    assert_eq!(with_spanish("b2xk"), with_spanish(""));
}

#[test]
fn an_older_page_gets_its_coarse_words_as_text() {
    let slot = |name| format!(r#"<script type="text/plain" id="{name}"></script>"#);
    let page = Page(slot("notes") + &slot("coarse"));
    let list = WordList::default();
    let coarse = Vec::from_iter(list.coarse().spelled()).join(&b' ');
    assert!(!coarse.is_empty());
    assert_eq!(
        page.clone().with_notes_of(&list),
        page.with("coarse", &coarse)
    );
}

#[test]
fn a_page_that_would_not_play_is_refused() {
    assert_eq!(swap(PAGE, 3), Err(ImageError::OnlyEnglish));
    assert_eq!(swap(PAGE, 4), Err(ImageError::TooOld { reads: 2, pack: 4 }));
    assert_eq!(swap(&PAGE[..PAGE.len() - 9], 2), Err(ImageError::Damaged));
    assert_eq!(swap("<html></html>", 2), Err(ImageError::Foreign));
}
