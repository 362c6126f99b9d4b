//! Boards as people write them.

use proptest::{collection::vec, prelude::*, sample::select};
use wordhoard_core::boggle::{Board, BoardError, Size};

use crate::common::seeded;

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
    fn tiles_and_holes_read_the_same_however_they_are_written(
        grid in (2..=6_usize, 2..=6_usize).prop_flat_map(|(rows, columns)| vec(vec("[a-z]|[a-z]{0,3}|qu?", columns), rows)),
        between_cells in select(&["", " ", ",", ", ", "\t", ";"][..]), hole in select(&[".", "#", "_", ""][..]),
        between_rows in select(&["/", " / ", "\n", "\r\n"][..]), is_upper: bool,
    ) {
        // Empty cells all round the edge are a margin, so two corners hold the shape.
        let mut grid = grid;
        grid[0][..2].fill("a".into());
        *grid.last_mut().unwrap().last_mut().unwrap() = "z".into();
        let spell = |cell: &String| match (cell.as_str(), between_cells) {
            ("", "" | " ") if hole.is_empty() => ".".into(),
            ("", _) => hole.into(),
            ("q", _) => "[q]".into(),
            (_, "") if cell.len() > 1 => format!("[{cell}]"),
            _ => cell.clone(),
        };
        let rows: Vec<String> = grid.iter().map(|row| row.iter().map(spell).collect::<Vec<_>>().join(between_cells)).collect();
        let text = rows.join(between_rows);
        let board: Board = if is_upper { text.to_uppercase() } else { text }.parse().unwrap();
        assert_eq!(board.size(), Size::new(grid.len(), grid[0].len()).unwrap());
        assert!(board.tiles().map(|tile| tile.letters().to_vec()).eq(grid.concat().into_iter().map(String::into_bytes)));
        assert_eq!(board.is_plain(), grid.concat().iter().all(|cell| cell == "qu" || cell.len() == 1 && cell != "q"));
        assert_eq!(board.to_string().parse(), Ok(board));
    }

    #[test]
    fn a_gap_in_a_grid_of_spaces_is_never_closed_up(grid in vec(vec("[a-p]|[a-p]| ", 4), 2..5), pitch in 2..5_usize) {
        // The first two cells show how far apart cells are.
        let mut grid = grid;
        grid[0][..2].fill("a".into());
        let draw = |row: &Vec<String>| row.iter().map(|cell| format!("{cell:pitch$}")).collect::<String>();
        let rows: Vec<String> = grid.iter().map(draw).filter(|row| !row.trim().is_empty()).collect();
        if let (Ok(board), 2..) = (rows.join("\n").parse::<Board>(), rows.len()) {
            let read = board.letters().chunks(board.size().columns());
            for (read, drawn) in read.zip(&rows) {
                assert!(drawn.trim_end().bytes().step_by(pitch).eq(read.iter().copied()), "{board}");
            }
        }
    }

    #[test]
    fn whatever_parses_survives_being_displayed(text in "([abqu ./,\n]|\\[q?u?\\]){0,9}|[abquQU /,\n123x\u{e9}\u{1b}]{0,20}|[aqu]{0,140}/?") {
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
fn tiles_and_holes_are_read_as_people_write_them() {
    for (meant, forms) in [
        (
            "[th]er[in]",
            &[
                "Th e/r In",
                "th,e r,in",
                "Th e r In",
                "[TH]E R[IN]",
                "2 2\nth e r in",
            ][..],
        ),
        (
            "tear.snil",
            &[
                "tea r#s nil",
                "t,e,a r,,s n,i,l",
                "t,e,a,r,,s,n,i,l",
                "t\te\ta\nr\t\ts\nn\ti\tl",
            ],
        ),
        (
            ".a.bcd.e.",
            &[
                ",a,\nb,c,d\n,e,",
                ",a, b,c,d ,e,",
                ",,,\n,,a,,\n,b,c,d,\n,,e,,\n,,,",
            ],
        ),
        (
            "ab/../cd",
            &["a,b\n,\nc,d", "\"a\",\"b\"\n\"\",\"\"\n\"c\",\"d\""],
        ),
        ("[q]uq[ing]", &["[q] u Qu ing", "[Q]u/[qu][ing]"]),
        (
            "n[ss]eo",
            &["ñß/ÉØ", "n\u{303} ẞ e\u{301} ö", "\u{feff}n[ss]eo"],
        ),
    ] {
        for form in forms {
            assert_eq!(read(form).as_deref(), Ok(meant), "{form:?}");
        }
    }
}

#[test]
fn loose_spacing_and_spare_commas_make_no_holes() {
    for text in [
        "a,b,\nc,d,",
        "a,b,\nc,d",
        ",a,b\n,c,d",
        "ab,\ncd",
        "a,\tb\nc,\td",
        "ab\n\tcd",
        "a  b\nc d",
        "  a   b\n  c   d",
        " a b\nc d",
        "a b    c d",
        "a b  /   c d",
    ] {
        assert_eq!(read(text).as_deref(), Ok("abcd"), "{text:?}");
    }
    assert_eq!(read("per sla tes").as_deref(), Ok("perslates"));
}

#[test]
fn a_large_board_has_room_for_fewer_kinds_of_tile() {
    let with_kinds = |cells: usize, kinds: usize| {
        let letter = |rank: usize| char::from(b'a' + rank as u8);
        let tile = |cell| {
            format!(
                "[e{}{}]",
                letter(cell % kinds / 26),
                letter(cell % kinds % 26)
            )
        };
        let text = (0..cells).map(tile).collect::<String>() + "/";
        read(&text).map(|shown| assert_eq!(shown, text))
    };
    assert_eq!(with_kinds(41, 41), Ok(()));
    assert_eq!(with_kinds(128, 12), Ok(()));
    assert_eq!(with_kinds(128, 13), Err(BoardError::TooManyKinds(12)));
}

#[test]
fn mistakes_are_named() {
    assert_eq!(read(" / "), Err(BoardError::Empty));
    assert_eq!(read(&"e".repeat(144)), Err(BoardError::TooLarge));
    assert_eq!(read("../.."), Err(BoardError::Empty));
    for text in ["a[bcde]fg", "a[]cd", "a[bcd", "ab]cd", "a[b c]de", "a[.]cd"] {
        assert_eq!(read(text), Err(BoardError::BadTile), "{text}");
    }
    assert_eq!(read("a b c\nd   e f"), Err(BoardError::Gap(2)));
    assert_eq!(read("  a b\nc d"), Err(BoardError::Gap(1)));
    assert_eq!(read("abcd e\nf ghij"), Err(BoardError::Gap(1)));
    assert!(matches!(
        read("tea r s nil"),
        Err(BoardError::UnevenRow { row: 2, .. })
    ));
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
    assert_eq!(read("2\nab\ncd"), read("2,,\r\nabcd"));
    assert_eq!(
        read("3\nab\ncd"),
        Err(BoardError::NotAsDeclared(Size::new(3, 3).unwrap()))
    );
    assert_eq!("4 by 4".parse::<Size>(), Err(BoardError::BadSize));
    assert_eq!("12x12".parse::<Size>(), Err(BoardError::TooLarge));
}
