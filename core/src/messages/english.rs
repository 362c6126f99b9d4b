//! English, which also declares each message and what it is given.

use core::fmt::{self, Display, Formatter};

use super::phrasing::*;
use crate::{
    action::Button,
    alphabet::{Alphabet, Language},
    boggle::{Refusal, Score, Size},
    commands::{HAS_DESK, HAS_PLAY, Mistake, Named, StartError, Verb},
    date::{Date, DateError},
    dictionary::Vocabulary,
    history::{Fault, Game},
    name::NameError,
    play::{DailyProgress, JoinError, LessonError, Rank},
    text::{bare, joined},
};

/// What is the same in every language, such as a word or a name.
type Text<'a> = &'a dyn Display;

/// What went wrong. It is no `Display`, since that would be English.
pub trait Cause {
    /// The words that follow "Sorry:".
    fn message(&self) -> Message<'_>;
}

/// Makes each line a variant, and its text that variant's English. A group whose condition is
/// false is never linked.
macro_rules! catalogue {
    ($(if $is_linked:tt {$(
        $name:ident $(($($field:ident: $type:ty),+))? => $($text:expr),+;
    )+})+) => {
        /// Something that a player reads. It becomes text only [in a language](Self::in_language).
        #[derive(Clone, Copy)]
        #[non_exhaustive]
        #[expect(missing_docs, reason = "their text says it")]
        pub enum Message<'a> {
            $($($name $(($($type),+))?,)+)+
        }

        pub(super) fn write(message: &Message<'_>, f: &mut Formatter<'_>) -> fmt::Result {
            match *message {
                $($(Message::$name $(($($field),+))? if $is_linked => write!(f, $($text),+),)+)+
                _ => Ok(()),
            }
        }

        fn said(message: Message<'_>) -> impl Display {
            fmt::from_fn(move |f| write(&message, f))
        }
    };
}

catalogue! {
if true {
    Nothing => "";
    Text(text: Text<'a>) => "{text}";
    Sorry(cause: &'a dyn Cause) => "Sorry: {}.", said(cause.message());
    Mistake(mistake: Mistake<'a>) => "{mistake}";

    // The menu.
    Welcome => ": two word games.";
    HowToStart => "Type goblin or boggle to play here, play for the full screen, or help for more.";
    About(command: Verb) => "{}", bare(verb(command).1);
    AboutOptions => "Options follow their command, as in: boggle size 5x5 time 180\n\
        A vocabulary is basic, everyday, clean or full.\n\
        In a game, /help lists its commands and Ctrl-C comes back here.";
    Score(score: Score) => "{}", spoken(score);
    GoblinTally(won: u32, played: u32) => "Tally: won {won} of {played} against the goblin.";
    BoggleTally(share: u32) => "Tally: found {share}% of the Boggle points.";

    // The goblin, in lines. Scripts rely on what he says, byte for byte.
    SaysGuess => "Goblin says \"Guess a letter\": ";
    SaysOneLetter => "Goblin says \"One letter! Guess a single letter\": ";
    SaysRepeated(letters: Text<'a>) =>
        "Goblin says \"You already guessed: {letters}\nGuess a new letter\": ";
    SaysRight(pattern: Text<'a>) => "Goblin says \"Yeah, yeah, it's like this: {pattern}\"";
    SaysWrong(left: u32) => "Goblin says \"No dice! {left} wrong guesses left...\"";
    SaysYouWin => "Goblin says \"You win... here's your stuff. But I'll get you next time!\"";
    SaysIWin(word: Text<'a>) => "Goblin says \"I win! I was thinking of the word '{word}'\n\
        Your stuff is all mine... I'll come back for more soon!\"";
    GoblinIntroduction => "The goblin has your stuff. Find his word to win it back (/help for more).";
    GoblinHelp => "Type one letter at a time. Only a new, wrong one costs a guess.\n\
        /hint  suggest a letter\n\
        /quit  leave this game";
    Position(pattern: Text<'a>, letters: u32, left: u32) =>
        "{pattern} has {}, and you have {}.", count(letters, LETTER), count(left, MISS);
    Tried(letters: Text<'a>) => "Letters tried: {letters}";
    LetterHint(letter: Text<'a>) => "Hint: try '{letter}'";
    Repeats(may: bool) => "His word {}.", bare(if may { "may repeat a letter" } else { "has no repeated letter" });

    // Boggle, in lines.
    RoundTitle(size: Size) => "Boggle {size}";
    RoundTerms(seed: Option<u32>, rival: Option<u32>, words: u32) => "{}{}. Words to find: {words}.",
        optional(", seed ", seed, ""), optional(", against level ", rival, "");
    BestRoll => "No roll had enough words with every cell in use; this is the best one.";
    TypeWords(shortest: u32) => "Type words of {} or more. /help lists the commands.", count(shortest, LETTER);
    BoggleHelp => "Words run through neighbouring cells, diagonals too, using no cell twice.\n\
        /show WORD  draw a path, without scoring it\n\
        /hint       the start of a word not yet found; again, more of it\n\
        /left       count the words not yet found\n\
        /found      list your words\n\
        /board      draw the board again\n\
        /quit       leave this game";
    EmptyLineEnds => "An empty line ends the round.";
    EmptyLineHandsOver => "An empty line hands over to the computer.";
    RivalSoFar(points: u32) => "rival {points:3}, ";
    ScorePrompt(points: u32) => "score {points}> ";
    Scored(word: Text<'a>, points: u32, is_bonus: bool) =>
        "{word} +{points}{}", bare(if is_bonus { " bonus" } else { "" });
    FoundSoFar(found: u32, total: u32) => "  ({found} of {total} found)";
    Refused(alphabet: &'a Alphabet, letters: &'a [u8], why: Refusal) => "{}: {why}", typed(alphabet, letters);
    UnknownInRound(command: &'a [u8]) => "'{}' is unknown here; try /help", typed(&Alphabet::ENGLISH, command);
    ShowWhat => "/show takes a word";
    WordHint(letters: u32, start: Text<'a>) => "Hint: a word of {} starts with '{start}'", count(letters, LETTER);
    NoWordsLeft => "No words are left to find.";
    WordsLeft(words: u32) => "Words left: {words}";
    LeftOfLength(letters: usize, words: u32) => "{letters:4} letters: {words}";
    SoFar(score: Score) => "So far: {}", spoken(score);
    TimeIsUp => "Time's up!";
    NoWords => "This board has no words.";
    EveryWord(has_rival: bool) =>
        "Every word on the board, with * after yours{}:", bare(if has_rival { " and + after the rival's" } else { "" });
    YourShare(words: u32, points: u32) => "You found {words}% of the words and {points}% of the points.";
    BestMissed => "Best missed:";
    ReplayThis(line: Text<'a>) => "Replay this board: {line}";
    YourScore(score: Score) => "You: {}", spoken(score);
    ComputersScore(score: Score) => "Computer: {}", spoken(score);
    RivalsScore(score: Score) => "Rival: {}", spoken(score);
    YouWin => "You win!";
    RivalWins => "The rival wins.";
    Draw => "It's a draw.";
}
if HAS_PLAY {
    Number(number: u32) => "{number}";
    OutOf(share: (u32, u32)) => "{}/{}", share.0, share.1;
    Time(seconds: u32) => "{}", clock(seconds);
    Size(size: Size) => "{size}";
    Date(date: Date) => "{date}";
    Name(command: Verb) => "{}", verb(command).0;
    Button(button: Button) => "{}", label(button);
    Fault(fault: Fault) => "{fault}";
    LessonError(error: LessonError) => "{error}";
    Means(word: Text<'a>, definition: Text<'a>) => "{word}: {definition}";

    // What `play` adds in lines.
    PlayingAs(name: Text<'a>) => "Playing as {name}.";
    TodaysBoard(found: u32, total: u32) => "Today's board: {found}/{total} words.";
    HowToContinue(command: Verb) => "Type continue to take up your game: {}.", verb(command).0;
    HowToStartAtHome => "Type daily, boggle or goblin to play, stats, settings, or help for more.";
    HowToSwitch => "Type player and a name, or a dash for no name.";
    HowToDelete => "If you are sure, type: delete yes";
    HowToGetNewBoard => "Type /new for today's board.";
    AllSettings(options: Text<'a>) => "Settings:{options}";
    Heading(text: &'a Message<'a>) => "{}:", said(*text);
    Player => "Player";
    OnThePanel => "The game is on the panel, and keys act on it. Ctrl-C returns here.";
    TurnOf(name: Text<'a>) => "It is {name}'s turn. The others look away. Press Enter to start: ";
    AChallenge(score: Score) => "A challenge! The result to beat is {}.", spoken(score);
    DailyTerms(date: Date, streak: Option<u32>) =>
        "The daily board for {date}.{}", optional(" ", streak, " words keep your streak alive.");
    DailyRank(rank: Rank, words: u32) => "Your rank is {}. You have {words} so far, which /found lists.", RANKS[rank.0];
    EmptyLineLeaves => "An empty line leaves it for later, and /giveup shows the rest.";
    NewRank(rank: Rank) => "New rank: {}!", RANKS[rank.0];
    ItMeans(clue: Text<'a>) => "It means: {clue}";
    Unused(tiles: Text<'a>) => "No word left uses: {tiles}";
    TooLargeForACode => "This round is too large for a challenge's code.";
    KnownSoFar(known: u32, total: u32) => "Known: {known} of {total}.";
    Clue(clue: Text<'a>) => "Clue: {clue}";
    Shuffled(letters: Text<'a>) => "Its letters: {letters}";
    RecentDays => "Recent days, with * after those of a streak:";

    // Any page.
    MoveChoice => "Choose";
    ChangeChoice => "Change";
    Go => "Go";
    Guess => "Guess";
    Scroll => "Scroll";
    Up => "Up";
    Down => "Down";
    TheBoard => "Board";
    TheGoblin => "the goblin";
    Blank => "blank";
    NoRoom(is_window: bool) => "{}", match is_window {
        true => "The window is too small. Enlarge it, or leave with Ctrl-C.",
        false => "The screen is too small for this.",
    };
    NotKnownHere(word: &'a [u8]) => "Sorry: the game does not know '{}'.", typed(&Alphabet::ENGLISH, word);
    Copied => "Copied.";
    NotCopied => "Sorry: that could not be copied.";
    Imported(games: u32) => "Imported {}.", count(games, NEW_GAME);
    WhoseGames(names: Text<'a>) => "Players: {names}.";
    NotAHistory => "Sorry: that file is not a history.";
    NotStored => "Sorry: there is no room to keep that.";

    // Home.
    Hello(name: Text<'a>) => "Hello, {name}";
    DailySoFar(found: u32, total: u32, streak: u32) => "{found}/{total}{}{}",
        if streak == 0 { " words" } else { "" }, optional(", streak ", (streak > 0).then_some(streak), "");
    StreakToStart(words: u32) => "{words} words for a streak";
    StreakToKeep(days: u32) => "keep a streak of {days}";
    NextRound(size: Size, seconds: Option<u32>, rival: u32) =>
        "{size}, {}rival {rival}", optional("", seconds.map(clock), ", ");
    NextGoblin(guesses: u32) => "{}", count(guesses, MISS);
    WordOfTheList => "a word of the list";
    EveryWordInTurn => "spell every word";

    // The rules.
    Rules(game: Game) => "{}", rules_of(game);
    HowToPlay(game: Game) => "How to play: {}", rules_of(game);
    AllOfBoggle => "{} Beat the rival before the time is up.", rules_of(Game::Boggle);
    AllOfDaily => "The same for everybody, with no clock. Come back as often as you like, and climb \
        the ranks. Ten words a day keep a streak.";
    AllOfGoblin => "Guess his word, a letter at a time. Each miss costs you a guess. He cheats: he \
        never lies, but he changes his word to dodge you.";
    AllOfTogether => "Take turns at one board. A word that two of you find scores for neither.";

    // Settings.
    SizeSetting => "Size";
    ClockSetting => "Clock";
    VocabularySetting => "Vocabulary";
    RivalSetting => "Rival";
    LettersSetting => "Goblin's word";
    LanguageSetting => "Language";
    MessagesSetting => "Messages";
    Automatic => "automatic";
    Untimed => "untimed";
    Vocabulary(vocabulary: Vocabulary) => "{}", vocabulary.name();
    Level(level: u32) => "level {level}";
    Letters(letters: u32) => "{}", count(letters, LETTER);
    Language(language: Language) => "{}", language.own_name();
    AboutSize => "The size of a Boggle board.";
    AboutClock => "The time for a round of Boggle.";
    AboutVocabulary(vocabulary: Vocabulary) => "{}", match vocabulary {
        Vocabulary::Basic => "What a child or a learner knows.",
        Vocabulary::Everyday => "What most adults know.",
        Vocabulary::Clean => "Rare words too.",
        Vocabulary::Full => "Rare words, and coarse ones too.",
    };
    AboutRival => "Up after a win, and down after a loss.";
    AboutLetters => "A longer word is easier to find.";
    AboutLanguage => "The language of the words.";
    AboutMessages => "The language of menus and messages.";
    NotForTheseWords => "Not used with the words that you gave.";
    NotUntilChanged => "Not used until you change it.";

    // Statistics.
    DailyBoards => "Daily boards";
    Streak => "Streak";
    BestRound => "Best round";
    LongestWord => "Longest word";
    NextRival => "Next rival";
    HardWords => "Hard words";
    RecentRounds => "Points in recent rounds, oldest first";
    Won(games: (u32, u32)) => "{}, {} won", count(games.1, GAME), games.0;
    Cleared(games: (u32, u32)) => "{}, {} cleared", count(games.1, GAME), games.0;
    Practised(words: (u32, u32)) => "{}, {} secure", count(words.1, WORD), words.0;
    Days(days: u32, best: u32) => "{}; best streak {best}", count(days, DAY);
    Points(points: u32) => "{}", count(points, POINT);
    NoneYet => "none yet";
    Weekday(day: usize) => "{}", WEEKDAYS[day % 7];
    RoundWon => "won";
    RoundDrawn => "drew";
    RoundLost => "lost";

    // Players, and the date.
    AboutPlayers => "Each has their own levels and streak.";
    PickPlayers => "Pick two to six, to take turns.";
    WithHandicap => "with a handicap";
    AboutHandicap => "Each is scored in their own vocabulary.";
    NoName => "No name";
    Now => "now";
    Turn(turn: usize) => "{}", TURNS[turn % 6];
    NewPlayer => "New player";
    AskDelete(name: &'a Message<'a>) => "Delete {}, with every game, level and streak?", said(*name);
    AskName => "What is your name?";
    AskDate => "What is today's date?";
    NoSuchDay => "That is not a day of the calendar.";

    // A round.
    DailyBoard => "Daily board";
    WordsOf(vocabulary: Vocabulary, seed: Option<u32>) =>
        "{} words{}", vocabulary.name(), optional(" · seed ", seed, "");
    Beat(score: Score) => "beat {}", spoken(score);
    TimeLeft => "Time";
    NoClock => "No clock";
    Safe => "safe";
    You => "You";
    Rival(level: u32) => "Rival {level}";
    ToBeat => "To beat";
    YourRank => "Rank";
    Rank(rank: Rank) => "{}", RANKS[rank.0];
    WordsFound => "Words";
    Bonus => "bonus";
    Drag(shortest: u32) => "Drag words of {} or more.", count(shortest, LETTER);
    TypeOrDrag(shortest: u32) => "Type or drag words of {} or more.", count(shortest, LETTER);
    PoorRoll => "No roll had enough words.";
    HintOfBlanks(blanks: Text<'a>, letters: u32) => "Hint: {blanks} has {}", count(letters, LETTER);
    Paused => "Paused.";
    PausedAndKept => "Paused. Your words are kept.";
    NewDay => "A new day has begun, with a new board.";
    AskReady(name: Text<'a>) => "{name}'s turn. Ready?";
    AskStart => "Ready when you are.";
    ClockWaits => "The clock starts when you do.";
    EveryWordFound => "You found every word!";
    AskEnd => "End this round now?";
    AskGiveUp => "Give up, and see the words you missed?";

    // Its results.
    BoardCleared => "Cleared!";
    YouGaveUp => "You gave up";
    RivalWon => "Rival wins";
    DrawWith(is_friend: bool) => "You and {} draw", if is_friend { "your friend" } else { "the rival" };
    TheyWin => "They win";
    Finding(points: u32, finders: (bool, bool), is_bonus: bool) =>
        "{}{} {points:2}", if is_bonus { "bonus, " } else { "" }, finder(finders);
    Worth(word: Text<'a>, points: u32, finders: (bool, bool)) =>
        "{word}  {}, {}", count(points, POINT), finder(finders);
    ShareLine(so_far: DailyProgress) => "{}", share_line(so_far);
    ChallengeCode(code: Text<'a>) => "Challenge: {code}";
    SendThis(is_link: bool) => "{}", match is_link {
        true => "Send this link to a friend. Can they beat you?",
        false => "Send this code to a friend, to put in under Challenge. Can they beat you?",
    };
    Replay(line: Text<'a>) => "Replay: {line}";
    Wins(name: Text<'a>) => "{name} wins!";
    DrawBetween(others: Text<'a>, last: Text<'a>) => "It's a draw between {others} and {last}.";
    Standing(name: Text<'a>, score: Score, share: Option<(u32, Vocabulary)>) => "{name}: {}{}{}",
        spoken(score), optional(", ", share.map(|share| share.0), "% of the "),
        optional("", share.map(|share| share.1.name()), " words' points");
    FoundAlone(name: Text<'a>) => "{name} found, alone";
    FoundToo(name: Text<'a>) => "{name} found, with another, for no points";

    // The goblin's page.
    Taunt => "Find my word, or I keep your stuff!";
    GuessALetter => "Guess a letter.";
    ItHas(letter: char) => "Yeah, yeah, it has {letter}.";
    Taking(letter: char, thing: u32) => "No dice! No {letter}. I'll take your {}.", THINGS[thing as usize % STUFF];
    GuessedBefore(letter: char) => "You already guessed {letter}.";
    OneLetter => "One letter! Guess a single letter.";
    Conceding => "You win... here's your stuff.";
    Gloating => "I win! Your stuff is all mine.";
    Stuff(thing: u32) => "{}", THINGS[thing as usize % STUFF];
    TryLetter(letter: char) => "Hint: try {letter}";
    GuessesLeft(left: u32) => "{} left", count(left, MISS);
    AskLeave => "Leave, and throw this game away?";
    Held(words: u32) => "He held {}. After each guess:", count(words, WORD);
    KeptToOne(words: u32) =>
        "He kept to one word, out of {}. Those that fitted after each guess:", count(words, WORD);
    WrongGuesses(guesses: u32) => "Wrong guesses: {guesses}.";
    Par(par: u32, is_perfect: bool) => "Par is {par}: the wrong guesses that a perfect player makes \
        against a goblin who cheats perfectly.{}",
        if is_perfect { "" } else { " This one does not, so fewer can win." };

    // Practice.
    Known(known: u32, total: u32) => "{known} of {total} known";
    ListenAndWrite => "Listen to each word, and then type it.";
    LookCoverWrite => "Look at each word, cover it, and type it. Your first key covers it too.";
    ReadAndWrite => "Type the word that fits each clue. /quit leaves.";
    SpellingRule(has_capitals: bool) => "Every letter, accent, apostrophe{} hyphen{} counts.",
        bare(if has_capitals { "," } else { " and" }), bare(if has_capitals { " and capital" } else { "" });
    DueFirst(words: u32) => "Due from earlier days, and asked first: {}.", count(words, WORD);
    DigitsForMarks(pairs: Text<'a>) => "If you lack a key, type its digit: {pairs}";
    Look => "Look";
    Write => "Write";
    Spelling => "Spelling";
    SpelledRight(word: Text<'a>) => "Right: {word}";
    YouTyped => "You typed";
    TheWordIs => "The word is";
    ItComesAgain => "It will come round again.";
    WellDone(words: u32) => "Well done: {} known.", count(words, WORD);
    TheseWereHard => "These were hard";
    NoneWasHard => "None of them was hard.";
}
if HAS_DESK {
    // Sheets.
    WordHunt => "Word hunt";
    Sheet(number: usize) => "Sheet {number}";
    PupilsName => "Name";
    SheetRules(has_clues: bool) => "{} Go from a letter to any that touches it, even at a corner. \
        Use no square twice in one word.",
        if has_clues { "Work out each word, and find it on the board." } else { "Find each word on the board." };
    AnswersTo(title: Text<'a>, sheet: usize) => "{title}: answers to sheet {sheet}";
    PathOf(word: Text<'a>) => "The path of {word}";

    AskCode => "Paste your friend's code or link.";
    AboutTheTable => "Type the letters of a real set, with a space after each row. Then type your words.";

    // The class.
    RightFirstTime => "Right first time";
    RightLater => "Right later";
    NotYetRight => "Not yet";
    HardestWords => "Hardest for the class";
    Slipped(pupils: usize, tried: usize, typed: Text<'a>) => "missed by {pupils} of {tried}: {typed}";

    // Lessons, in the page.
    AboutLessons => "Type the words, one to a line, or paste them from a document or a spreadsheet. \
        A clue can follow a dash, as in: island - Land with sea all round.";
    NewLesson => "A new lesson";
    LessonWords => "Words";
    LessonTitle => "Title";
    LessonNumber(number: usize) => "Lesson {number}";
    WordsToSpell(words: u32) => "{} to spell", count(words, WORD);
    InUse => "In use";
    LeftOut => "Left out";
    TakenForHeading => "a heading or a note";
    NotAmongTheWords => "not in the column of words";
    TooLongToSpell => "a sentence, or too long";
    HasSymbols => "it has digits or symbols";
    HasOtherLetters => "in another alphabet";
    ListedTwice => "repeated";
    NoWordsYet => "There are no words to save yet.";
    NotAList => "That cannot be read as a list. Try a word to a line.";
    ListTooLong(most: usize) => "That is too long: a lesson has up to {most} words, with a sentence each.";
    LessonSaved => "Saved on this device.";
    LessonsNotKept => "The browser will not store this, so it lasts only until the page closes.";
    LessonsUnreadable => "The stored lessons are damaged or need a later release. They are left as they are.";
    AskDeleteLesson => "Delete this lesson? The pupils' results are kept.";
    AboutLessonLink => "Pupils scan the code or open the link, and start at once.";
    AboutLessonPage => "This page is a file, with no address to link to. Save a copy with the lesson \
        inside, and send that to your pupils.";
    QrCode => "The link as a QR code";
    TooLongForQr => "This lesson is too long for a QR code.";
    AboutSheets => "Each sheet has a board of letters, on which every word can be traced.";
    MakingBoard(board: usize) => "Making board {board}...";
    Copies => "Copies";
    Boards => "Boards";
    AllDifferent => "All different";
    AllTheSame => "All the same";
    Answers => "Answers";
    AnswersAtTheEnd => "At the end";
    AnswersAfterEach => "After each sheet";
    NoAnswers => "None";
    MustSpell(word: Text<'a>, coarse: Text<'a>) =>
        "Any board that holds '{word}' spells '{coarse}', which is coarse or mature.";
    TooLongForSheet(most: usize, all: usize) =>
        "These {all} words do not fit on one board. The first {most} should.";
    Pupils => "Pupils";
    NoResultsYet =>
        "Nobody has practised this lesson on this device. Add the files that your pupils handed in.";
    FilesAdded(files: usize) => "Files added: {files}.";
    NoResultsIn(files: Text<'a>) => "No results for this lesson were found in: {files}";
    HandedIn(file: Text<'a>) => "Your work is in the file {file}. Send it to your teacher.";
    NothingToHandIn => "There is nothing to hand in yet. Practise first.";

    // A party.
    Party => "Boggle party";
    RoundNumber(round: u32) => "Round {round}";
    JoinAt(address: Text<'a>) => "Join at {address}";
    HowToJoin => "Join this computer's Wi-Fi. Then scan the code, or type the address.";
    Guests(guests: u32) => "{}", count(guests, ["player", "players"]);
    NobodyYet => "Nobody has joined yet.";
    SharedSetting => "Shared words";
    Shared(are_kept: bool) => "{}", if are_kept { "score for all" } else { "cancel" };
    SharedRule(are_kept: bool) => "{}", match are_kept {
        true => "A word scores even if others find it too.",
        false => "A word that somebody else finds too scores for nobody.",
    };
    AskRemove(name: Text<'a>) => "Remove {name}, with their words and points?";
    Removed => "The host has taken your name off the list.";
    NotSeated(why: JoinError) => "{}", match why {
        JoinError::NoName => "Type your name first.",
        JoinError::Taken => "That name is taken. Try adding the first letter of your surname.",
        JoinError::Coarse => "That name cannot go on the screen. Please choose another.",
        JoinError::Full => "Sorry: the party is full.",
    };
    WaitForStart => "You are in. The next round will appear here.";
    GetReady => "Get ready!";
    CutOff => "Cut off, and trying to reconnect. What you enter is kept.";
    PartyIsOver => "The party is over. Thanks for playing!";
    NobodyFound(word: Text<'a>, points: u32) => "Nobody found {word}, for {}.", count(points, POINT);
    NobodyScored => "Nobody scored.";
    Cancelled => "Cancelled, as shared";
    WordsThatScored => "Words that scored";
    YourPlace(place: u32, guests: u32) => "Your place: {place} of {guests}";
    ThisRound => "This round";
    AllRounds => "All rounds";
}
}

#[rustfmt::skip]
const THINGS: [&str; STUFF] = [
    "hat", "key", "glasses", "biscuit", "pencil", "goldfish", "book", "mug", "lollipop", "coin",
    "fork", "bow tie", "rose",
];
#[rustfmt::skip]
const RANKS: [&str; 7] = [
    "Starter", "Seeker", "Gatherer", "Collector", "Keeper", "Hoarder", "Dragon",
];
const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
const TURNS: [&str; 6] = ["1st", "2nd", "3rd", "4th", "5th", "6th"];

const WORD: Noun = ["word", "words"];
const POINT: Noun = ["point", "points"];
const LETTER: Noun = ["letter", "letters"];
const MISS: Noun = ["wrong guess", "wrong guesses"];
const GAME: Noun = ["game", "games"];
const NEW_GAME: Noun = ["new game", "new games"];
const DAY: Noun = ["day", "days"];

fn count(number: u32, noun: Noun) -> impl Display {
    counted(number, number == 1, noun)
}

fn spoken(score: Score) -> impl Display {
    let (words, points) = (count(score.words, WORD), count(score.points, POINT));
    fmt::from_fn(move |f| write!(f, "{words}, {points}"))
}

fn share_line(so_far: DailyProgress) -> impl Display {
    shared(so_far, RANKS, [" words", " bonus", ", streak "])
}

/// Whether the player found a word, and the rival.
fn finder(finders: (bool, bool)) -> &'static str {
    ["missed", "yours", "rival's", "both"][usize::from(finders.0) + 2 * usize::from(finders.1)]
}

fn rules_of(game: Game) -> &'static str {
    match game {
        Game::Goblin | Game::Practice => "Guess my word, a letter at a time. Each miss costs you.",
        Game::Boggle => {
            "Join letters that touch, even at a corner, to make words. Use no tile twice. \
             Longer words score more."
        }
        Game::Daily => {
            "Join letters that touch, even at a corner, to make words. There is no clock. \
             Ten words a day keep a streak."
        }
    }
}

/// What the home screen calls a command, and what the help says of it.
fn verb(verb: Verb) -> (&'static str, &'static str) {
    match verb {
        Verb::Play => ("Play", "the full screen, with a daily board and statistics"),
        Verb::Goblin => ("Goblin", "hangman, against a cheat"),
        Verb::Boggle => ("Boggle", "find words, then see your opponent's"),
        Verb::Solve => ("Solve", "list a board's words, as in: solve pers/late/sind"),
        Verb::Again => ("Again", "another game like the last"),
        Verb::Help => ("Help", "this list"),
        Verb::Quit => ("Quit", "leave"),
        _ if !HAS_PLAY => ("", ""),
        Verb::Daily => ("Today's board", "today's board, the same for everybody"),
        Verb::Together => ("Together", "take turns at one board"),
        Verb::Challenge => ("Challenge", "play a friend's round, against their result"),
        Verb::Table => ("At the table", "judge words on a real set's board"),
        Verb::Practice => ("Practice", "spell every word of a short list"),
        Verb::Continue => ("Continue", "take up the game that you did not finish"),
        Verb::Player => ("Players", "list the players, or switch to one"),
        Verb::Rename => ("Rename", "give the player a new name"),
        Verb::Delete => ("Delete", "delete the player, after asking"),
        Verb::Stats => ("Statistics", "how your games have gone"),
        Verb::Rules => ("How to play", "how to play"),
        Verb::History => ("History", "every game, as JSON Lines"),
        Verb::Settings => ("Settings", "show your settings, or change them"),
    }
}

fn label(button: Button) -> &'static str {
    match button {
        Button::Submit => "Enter",
        Button::Clear => "Clear",
        Button::Hint => "Hint",
        Button::WordsLeft => "Words left",
        Button::Rotate => "Rotate",
        Button::Pause => "Pause",
        Button::Resume => "Play on",
        Button::End => "End",
        Button::GiveUp => "Give up",
        Button::Abandon => "Leave",
        Button::Cancel => "Cancel",
        Button::Ready | Button::Start => "Start",
        Button::Again => "Again",
        Button::GoOn => "Go on",
        Button::Cover => "Cover",
        Button::SayAgain => "Say it again",
        Button::Share | Button::ShareSoFar => "Share",
        Button::Meaning => "Meaning",
        Button::AllWords => "All words",
        Button::NewPlayer => "New",
        Button::Rename => "Rename",
        Button::Delete => "Delete",
        Button::NewBoard => "New board",
        Button::Handicap => "Handicap",
        Button::Done => "Done",
        Button::Erase => "Erase",
        Button::DayBefore => "Day before",
        Button::NextDay => "Next day",
        Button::Back => "Back",
        Button::Leave | Button::Home => "Home",
        Button::Quit => "Quit",
        Button::Copy => "Copy",
        Button::Export => "Export",
        Button::Import => "Import",
        _ if !HAS_DESK => "",
        Button::Lessons => "Lessons",
        Button::Save => "Save",
        Button::Edit => "Edit",
        Button::Practise => "Practise",
        Button::PutAway => "Put away",
        Button::Print => "Print",
        Button::SavePage => "Save as a page",
        Button::HandIn => "Hand in",
        Button::Class => "Class",
        Button::AddFiles => "Add files",
        Button::SaveCsv => "Save as CSV",
        Button::Join => "Join",
        Button::Remove => "Remove",
        Button::Settings => verb(Verb::Settings).0,
    }
}

// The engines' errors have their English beside them. Each of these follows "Sorry:" too.

impl Display for Mistake<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::Unknown(word) => {
                let word = typed(&Alphabet::ENGLISH, word);
                return write!(f, "'{word}' is unknown here; try help");
            }
            Self::Number(name, least, most) => {
                return write!(f, "{} takes a number from {least} to {most}", bare(name));
            }
            Self::Choice(name, [others @ .., last]) => {
                let others = joined(", ", || others.iter().map(|label| bare(label.name)));
                return write!(f, "{} is {others} or {}", bare(name), bare(last.name));
            }
            Self::Choice(name, []) => name,
            Self::Board(error) => return error.fmt(f),
            Self::Start(error) => return error.fmt(f),
            Self::PointList => "scoring takes up to 32 numbers from 0 to 65535, as in 100,400,800",
            Self::BoardAndRoll => "a given board takes no seed, size, dice or min-words",
            Self::UntimedWithTime => "an untimed round takes no time",
            Self::OwnDice => "dice names English dice, and this alphabet has its own",
            Self::PerfectAndFair => "the goblin is perfect or fair, not both",
            Self::SeedWithoutFair => "only a fair goblin takes a seed",
            Self::NothingToSolve => "solve takes a board, as in: solve pers/late/sind",
            Self::LineTooLong => "that line is too long",
            Self::KeysLost => "some keys were lost, so type that line again",
            Self::NoPlay => "this firmware has no room for the full screen",
            _ if !HAS_PLAY => "",
            Self::Date(error) => return error.fmt(f),
            Self::Name(error) => return error.fmt(f),
            Self::RivalTogether => "players who play together have no rival",
            Self::SizeTooLong => "that size is too long for the full screen",
            Self::OneLanguage => "these words are in one language",
            Self::NoRoomForPlayer => "there is no room for another player",
            Self::NameTaken => "another player has that name",
            Self::NotStored => "that could not be saved",
            Self::NotShownHere => "that cannot be shown here",
        })
    }
}

impl Display for StartError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Goblin(error) => return error.fmt(f),
            Self::Boggle(error) => return error.fmt(f),
            Self::NoGameYet => "no game has been played yet",
            _ if !HAS_PLAY => "",
            Self::OtherLanguage(language) => {
                let language = language.english_name();
                return write!(f, "that challenge is in {language}, and this list is not");
            }
            Self::NoDate => "today's date is not known",
            Self::NoDailyWords => "this list's daily board has no words",
            Self::NothingSaved => "there is no game to continue",
            Self::NotRestored => "the saved game was played on another list, or is damaged",
            Self::BadCode => "that challenge's code is mistyped or cut short",
            Self::NewerCode => "that challenge's code needs a later release",
            Self::OtherList => "that challenge was made on another list",
            Self::AlreadyPlayed => "you have already played that challenge's board",
            Self::BadPlayers => "it takes two to six players, each with their own name",
            Self::NotAShortList => "practice takes a list of 1 to 256 words",
        })
    }
}

impl Display for DateError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a date is a real day, as YYYY-MM-DD")
    }
}

impl Display for NameError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a name needs 1 to 24 letters")
    }
}

impl Display for LessonError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Damaged => "that lesson is damaged or cut short",
            Self::Newer => "that lesson needs a later release",
            Self::Length => "a lesson has 1 to 256 words",
        })
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let reason = match self {
            Self::Full => "storage is full",
            Self::Forbidden => "storage is forbidden",
            Self::Failed => "storage has failed",
            Self::LaterRelease => "a later release of Wordhoard wrote it",
            Self::TooManyPlayers => "it has no room for another player",
        };
        write!(f, "your history cannot be saved: {reason}")
    }
}
