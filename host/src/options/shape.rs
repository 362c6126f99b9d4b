//! The shape of the boards that a command makes.

use clap::Args;
use wordhoard_core::boggle::{Board, BoardError, Shape, Size};

#[derive(Args)]
pub(crate) struct ShapeArgs {
    /// Rows by columns [default: 4x4]
    #[arg(long, value_name = "RxC")]
    size: Option<Size>,
    /// A shape with holes: an x for each cell and a dot for each hole, as in xxx/x.x/xxx
    #[arg(long, value_name = "ROWS", value_parser = shape, conflicts_with = "size")]
    shape: Option<Shape>,
}

impl ShapeArgs {
    pub(crate) fn given(&self) -> Option<Shape> {
        self.shape.or(self.size.map(Shape::from))
    }
}

fn shape(text: &str) -> Result<Shape, String> {
    let hint = "write an x for each cell and a dot for each hole, as in xxx/x.x/xxx";
    match text.replace(['?', '*'], "x").parse::<Board>() {
        Ok(board) => Shape::of(&board).ok_or(hint.into()),
        Err(BoardError::Empty | BoardError::Stray(_)) => Err(hint.into()),
        Err(error) => Err(error.to_string()),
    }
}
