//! A board's words, as `--json` prints them.

use wordhoard_core::{
    alphabet::Alphabet,
    boggle::{Board, Path, Rules, Score, SolveError},
    word::Word,
};
use wordhoard_formats::alphabet::text_of;

pub(crate) type Visit<'a> = &'a mut dyn FnMut(Word<'_>, &Path);

/// Adds a line of JSON with the words that `solve` visits, or nothing if it fails.
///
/// Neither words nor boards need escapes, and serde would take a third of `score --json`'s time.
pub(crate) fn push_json(
    out: &mut Vec<u8>,
    (alphabet, board, rules): (&Alphabet, &Board, Rules),
    solve: impl FnOnce(Visit<'_>) -> Result<Score, SolveError>,
) -> Result<Score, SolveError> {
    let (start, size) = (out.len(), board.size());
    let places = Vec::from_iter((0..size.cells()).map(|cell| size.locate(cell)));
    let score = solve(&mut |word, path| {
        out.extend(br#"{"word":""#);
        out.extend(text_of(alphabet, word).as_bytes());
        out.extend(br#"","points":"#);
        push_number(out, rules.points(word.len()) as usize);
        out.extend(br#","path":["#);
        for (row, column) in path.cells().map(|cell| places[cell]) {
            out.push(b'[');
            push_number(out, row);
            out.push(b',');
            push_number(out, column);
            out.extend(b"],");
        }
        close_list(out, b"]},");
    });
    let Score { points, .. } = score.inspect_err(|_| out.truncate(start))?;
    close_list(out, b"]}\n");
    let board = board.shown_in(alphabet);
    let head = format!(r#"{{"board":"{board}","points":{points},"words":["#);
    out.splice(start..start, head.into_bytes());
    score
}

fn push_number(out: &mut Vec<u8>, number: usize) {
    match number {
        0..10 => out.push(b'0' + number as u8),
        _ => out.extend(itoa::Buffer::new().format(number).as_bytes()),
    }
}

/// Puts `end` in the place of the last item's comma, if there was an item.
fn close_list(out: &mut Vec<u8>, end: &[u8; 3]) {
    out.pop_if(|last| *last == b',');
    out.extend(end);
}
