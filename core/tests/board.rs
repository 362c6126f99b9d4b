//! Boards as people write them.

mod common;

use common::seeded;
use proptest::{collection::vec, prelude::*, sample::select};
use wordhoard_core::boggle::{Board, BoardError, Size};

fn read(text: &str) -> Result<String, BoardError> {
    text.parse::<Board>().map(|board| board.to_string())
}

fn grid() -> impl Strategy<Value = Vec<Vec<String>>> {
    (2..=11_usize, 2..=11_usize)
        .prop_flat_map(|(rows, columns)| vec(vec("[a-z]|[qu]", columns), rows))
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_way_of_writing_a_grid_reads_the_same(
        grid in grid(), between_cells in select(&["", " ", ",", ", ", "\t", ";"][..]),
        between_rows in select(&["/", " / ", "\n", "\r\n", "\r", "\n\n"][..]), is_upper: bool, has_size: bool,
    ) {
        let spell = |cell: &String| if cell == "q" && !between_cells.is_empty() { "Qu".into() } else { cell.clone() };
        let rows: Vec<String> = grid.iter().map(|row| row.iter().map(spell).collect::<Vec<_>>().join(between_cells)).collect();
        let size = if has_size { format!("{} {}\n", grid.len(), grid[0].len()) } else { String::new() };
        let text = size + &rows.join(between_rows);
        let board: Board = if is_upper { text.to_uppercase() } else { text }.parse().unwrap();
        assert_eq!(board.size(), Size::new(grid.len(), grid[0].len()).unwrap());
        assert_eq!(board.letters(), grid.concat().concat().as_bytes());
    }

    #[test]
    fn whatever_parses_survives_being_displayed(text in "[abquQU /,\n123x\u{e9}\u{1b}]{0,20}|[aqu]{0,140}/?") {
        match text.parse::<Board>() {
            Ok(board) => assert_eq!(board.to_string().parse(), Ok(board)),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
}

#[test]
fn qu_is_one_cell_unless_two_fill_the_board() {
    for text in [
        "abqd",
        "abqud",
        "a b qu d",
        "ab/qud",
        "ab qud",
        "a,b qu,d",
        "2 2\nA B Qu D",
    ] {
        assert_eq!(read(text).as_deref(), Ok("abqd"), "{text}");
    }
    assert_eq!(read("quit").as_deref(), Ok("quit"));
    assert_eq!(read("qu/it").as_deref(), Ok("quit"));
    assert_eq!(read("qua/qu").as_deref(), Ok("qaqu"));
}

#[test]
fn cells_on_one_line_are_a_square_unless_told_otherwise() {
    assert_eq!(read("a b c d e f"), Err(BoardError::NotSquare(6)));
    assert_eq!(read("2 3\na b c d e f").as_deref(), Ok("abc/def"));
    assert_eq!(read("1 4\na b c d").as_deref(), Ok("abcd/"));
    assert_eq!(read("a/b/c").as_deref(), Ok("a/b/c"));
}

#[test]
fn mistakes_are_named() {
    assert_eq!(read(" / "), Err(BoardError::Empty));
    assert_eq!(read(&"e".repeat(144)), Err(BoardError::TooLarge));
    assert_eq!(read("ab%d"), Err(BoardError::Stray('%')));
    assert_eq!(read("cafя"), Err(BoardError::Stray('я')));
    assert_eq!(
        read("abcd/efg/hijk"),
        Err(BoardError::UnevenRow {
            row: 2,
            found: 3,
            expected: 4
        })
    );
    assert_eq!(
        read("3 2\nab\ncd"),
        Err(BoardError::NotAsDeclared(Size::new(3, 2).unwrap()))
    );
    assert_eq!("4 by 4".parse::<Size>(), Err(BoardError::BadSize));
    assert_eq!("12x12".parse::<Size>(), Err(BoardError::TooLarge));
}
