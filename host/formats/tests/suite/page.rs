//! Swapping the words of the page.

use wordhoard_core::dictionary::pack_format::MAGIC;
use wordhoard_formats::{image::ImageError, page::Page};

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
fn a_page_that_would_not_play_is_refused() {
    assert_eq!(swap(PAGE, 3), Err(ImageError::OnlyEnglish));
    assert_eq!(swap(PAGE, 4), Err(ImageError::TooOld { reads: 2, pack: 4 }));
    assert_eq!(swap(&PAGE[..PAGE.len() - 9], 2), Err(ImageError::Damaged));
    assert_eq!(swap("<html></html>", 2), Err(ImageError::Foreign));
}
