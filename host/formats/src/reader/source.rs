//! Tells JSON and source code from other text, and reads code that is one list of strings.

use super::{
    ListError, evidence::Reader, header::patterns, json, lines::uncommented, table::Table,
};

patterns! {
    JSON = r#"^(\s*//.*)*\s*[\[{][\s\[{]*($|["'/]|\{\s*\w+:|-?[\d.]+\s*,|[\]}]\s*$)"#;
    CODE = r#"(?xm)(=|export\ default)\ *(new\ )?[\w.!&]*[\[{(]\s*["'\[{]
        |^\ *[A-Za-z].*(=.*[\[{(]|[\w)]\ \{)\n|["']\.split\(
        |^\ *[\[{][\s\[{]*("|\w+:\ *["'\[])"#;
}

/// The text's data, or `None` if it is neither JSON nor source code.
pub(super) fn table(text: &str, reader: &Reader<'_>) -> Result<Option<Table>, ListError> {
    // A Markdown fence often comes along with what was copied.
    let fenced = || text.trim().strip_prefix("```")?.split_once('\n');
    let text = fenced().map_or(text, |(_, code)| code.trim_end_matches('`'));
    let opening = &text[..text.floor_char_boundary(4096)];
    let code = || Vec::from_iter(opening.lines().map(uncommented)).join("\n");
    let data = match opening.contains(['[', '{', '(']) {
        true if JSON.is_match(opening) => json::table(text, reader),
        true if CODE.is_match(&code()) => Err(ListError::SourceCode),
        _ => return Ok(None),
    };
    let is_unread = matches!(data, Err(ListError::Broken(..) | ListError::SourceCode));
    let strings = is_unread.then(|| strings(text)).flatten();
    strings.map_or(data, Ok).map(Some)
}

/// The strings between a pair of brackets, if nothing else is there and none is elsewhere.
fn strings(code: &str) -> Option<Table> {
    let code = String::from_iter(code.lines().map(uncommented));
    let (start, end) = (code.find(['"', '\''])?, code.rfind(['"', '\''])? + 1);
    let closers = code[end..].trim_start_matches([',', ' ', '\t']);
    code[..start].trim().strip_suffix(['[', '{', '('])?;
    closers.strip_prefix([']', '}', ')'])?;
    let mut table = Table::default();
    table.fields.push("value".into());
    for item in code[start..end].split(',').map(str::trim) {
        let quote = item.chars().next().filter(|c| matches!(c, '"' | '\''))?;
        let string = item[1..].strip_suffix(quote)?;
        table.put(0, 0, (!string.contains(quote)).then_some(string)?);
    }
    Some(table)
}
