//! Tells JSON and source code from other text, and reads code that is one list of strings.

use super::{error::ListError, header::pattern, json, lines::uncommented, table::Table};

pattern!(JSON = r#"^(\s*//.*)*\s*[\[{][\s\[{]*($|["'/]|\w+\s*:|-?[\d.]+\s*,|[\]}]\s*$)"#);
pattern!(CODE = r#"(?m)(=|export default) *(new )?[\w.!&]*[\[{(]\s*["'\[{]|[\[{(]\s*$|\.split\("#);

/// The text's data, or `None` if it is neither JSON nor source code.
pub(super) fn table(text: &str, wanted: Option<&str>) -> Result<Option<Table>, ListError> {
    let opening = &text[..text.floor_char_boundary(4096)];
    let data = match opening.contains(['[', '{', '(']) {
        true if JSON.is_match(opening) => json::table(text, wanted),
        true if CODE.is_match(opening) => Err(ListError::SourceCode),
        _ => return Ok(None),
    };
    match data {
        Err(ListError::Broken(..) | ListError::SourceCode) => strings(text).map_or(data, Ok),
        _ => data,
    }
    .map(Some)
}

/// The strings between a pair of brackets, if nothing else is there and none is elsewhere.
fn strings(code: &str) -> Option<Table> {
    let code = String::from_iter(code.lines().map(uncommented));
    let (start, end) = (code.find(['"', '\''])?, code.rfind(['"', '\''])? + 1);
    let (before, after) = (
        code[..start].trim(),
        code[end..].replace([',', ' ', '\t'], ""),
    );
    before
        .strip_suffix(['[', '{', '('])
        .and(after.strip_prefix([']', '}', ')']))?;
    let mut table = Table {
        fields: vec!["value".into()],
        ..Table::default()
    };
    for item in code[start..end].split(',').map(str::trim) {
        let quote = item.chars().next().filter(|c| matches!(c, '"' | '\''))?;
        let string = item[1..]
            .strip_suffix(quote)
            .filter(|s| !s.contains(quote))?;
        table.push([string].into_iter());
    }
    Some(table)
}
