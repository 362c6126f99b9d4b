//! The page that judges words on a real set's board.

use super::{
    draft::Cells,
    node::{Ink, Item, Items, ListKind, Node, Nodes, Tiles, offer},
    scoreboard::face_of,
};
use crate::{
    action::{Action, Button},
    boggle::{Board, Find, Refusal, Round, Rules, Score, SolveError},
    commands::{Mistake, Verb},
    dictionary::Vocabulary,
    messages::Message,
    play::{Kit, Wordhoard},
    word::{MAX_LETTERS, Word},
};

/// The editors' names.
const BOARD: &str = "board";
const WORDS: &str = "words";

/// Takes a word's place, its letters and its verdict.
type Verdicts<'v> = dyn FnMut(usize, &[u8], Result<Find, Refusal>) + 'v;

pub(super) struct TablePage {
    /// Of the list of all words. Under `basic`, a coarse word is refused too.
    vocabulary: Vocabulary,
    shows_all: bool,
}

impl TablePage {
    pub(super) fn new(game: &mut Wordhoard<'_>) -> Self {
        game.follow_language(true);
        let vocabulary = match game.profile().preferences.vocabulary {
            _ if game.kit().is_own_list => Vocabulary::Full,
            // At a table, any word of the dictionary counts.
            Vocabulary::Everyday => Vocabulary::Clean,
            chosen => chosen,
        };
        Self {
            vocabulary,
            shows_all: false,
        }
    }

    /// After an edit, the last good word is `chosen`.
    pub(super) fn act(&mut self, kit: &Kit<'_>, action: Action, chosen: &mut usize) {
        self.shows_all ^= action == Action::Button(Button::AllWords);
        let board = kit.with_text(BOARD, |text| Board::parse_in(kit.alphabet, text.as_bytes()));
        if let (Action::Edited, Ok(board)) = (action, board) {
            self.judge(kit, &board, &mut |place, _, verdict| {
                *chosen = verdict.map_or(*chosen, |_| place)
            });
        }
    }

    pub(super) fn describe(&self, kit: &Kit<'_>, chosen: usize, nodes: &mut Nodes<'_>) {
        nodes(Node::Title(Message::Name(Verb::Table), Message::Nothing));
        kit.editor(BOARD, Message::TheBoard, 1, nodes);
        kit.editor(WORDS, Message::WordsFound, 2, nodes);
        let parse = |text: &str| Board::parse_in(kit.alphabet, text.as_bytes());
        match kit.with_text(BOARD, |text| (!text.trim().is_empty()).then(|| parse(text))) {
            None => nodes(Node::Paragraph(Ink::Faint, Message::AboutTheTable)),
            Some(Err(error)) => nodes(Node::Paragraph(
                Ink::Bad,
                Message::Sorry(&Mistake::Board(error)),
            )),
            Some(Ok(board)) => {
                self.verdicts(kit, &board, chosen, nodes);
                self.all_words(kit, &board, nodes);
                offer(&[Button::AllWords], nodes);
            }
        }
        offer(&[Button::Leave], nodes);
    }

    fn verdicts(&self, kit: &Kit<'_>, board: &Board, chosen: usize, nodes: &mut Nodes<'_>) {
        let (mut len, mut score, mut path) = (0, Score::default(), Cells::new());
        self.judge(kit, board, &mut |place, _, verdict| {
            len += 1;
            if let Ok(find) = verdict {
                score.add(find.points);
                path.extend(
                    find.path
                        .cells()
                        .filter(|_| place == chosen)
                        .map(|cell| cell as u8),
                );
            }
        });
        let ink = |cell| {
            if path.contains(&(cell as u8)) {
                Ink::Lit
            } else {
                Ink::Strong
            }
        };
        nodes(Node::Board(Tiles {
            size: board.size(),
            turns: 0,
            is_live: false,
            path: &path,
            tile: &|cell| Some((face_of(board.tile(cell), kit.alphabet)?, ink(cell))),
        }));
        let items = |items: &mut Items<'_>| {
            self.judge(kit, board, &mut |place, letters, verdict| {
                let mut add = |item: Item<'_>| items(place, item.doing(Action::Pick(place)));
                match (verdict, Word::new(letters)) {
                    (Ok(find), Ok(word)) => {
                        let (text, meaning) = (kit.alphabet.text(word), kit.definition(word));
                        let item = Item::new(Ink::Good, Message::Scored(&text, find.points, false));
                        add(item.noted(Message::Text(&meaning), ""));
                    }
                    (Err(why), _) => add(Item::new(
                        Ink::Bad,
                        Message::Refused(kit.alphabet, letters, why),
                    )),
                    (Ok(_), Err(_)) => {}
                }
            });
        };
        if len > 0 {
            nodes(Node::Notice(Ink::Strong, Message::Score(score)));
            let chosen = (!path.is_empty()).then_some(chosen);
            nodes(Node::menu(
                ListKind::Findings(MAX_LETTERS),
                len,
                chosen,
                &items,
            ));
        }
    }

    fn all_words(&self, kit: &Kit<'_>, board: &Board, nodes: &mut Nodes<'_>) {
        let Some(Ok(round)) = self.shows_all.then(|| self.round(kit, board)) else {
            return;
        };
        nodes(Node::Heading(Message::Button(Button::AllWords)));
        nodes(Node::Notice(Ink::Plain, Message::Score(round.total())));
        let len = round.total().words as usize;
        nodes(Node::list(ListKind::Words(MAX_LETTERS), len, &|items| {
            let mut places = 0..;
            // The board was solved once to start the round, so it can be again.
            let _ = round.for_each_word(&mut |word, _| {
                let text = kit.alphabet.text(word);
                items(
                    places.next().unwrap_or(0),
                    Item::new(Ink::Plain, Message::Text(&text)),
                );
            });
        }));
    }

    fn judge(&self, kit: &Kit<'_>, board: &Board, visit: &mut Verdicts<'_>) {
        let mut round = self.round(kit, board);
        kit.with_text(WORDS, |text| {
            let words = text.split(|c: char| c.is_whitespace() || ",;.".contains(c));
            for (place, word) in words.filter(|word| !word.is_empty()).enumerate() {
                // One letter too many is enough to be refused.
                let letters = kit.alphabet.spell(word.as_bytes()).take(MAX_LETTERS + 1);
                let letters = heapless::Vec::<u8, { MAX_LETTERS + 1 }>::from_iter(letters);
                let round = round.as_mut().map_err(|error| Refusal::Failed(*error));
                visit(
                    place,
                    &letters,
                    round.and_then(|round| round.play(&letters)),
                );
            }
        });
    }

    fn round<'a>(&self, kit: &Kit<'a>, board: &Board) -> Result<Round<'a>, SolveError> {
        Round::with_target(
            kit.solver,
            kit.pool,
            board.clone(),
            Rules::default(),
            self.vocabulary,
        )
    }
}
