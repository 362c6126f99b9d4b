//! Each message, with its English.

use core::fmt::{self, Display};

use super::phrasing::*;
use crate::{
    action::Button,
    alphabet::{Alphabet, Language},
    boggle::{Refusal, Score, Size},
    commands::{HAS_DESK, HAS_PLAY, Named, Verb},
    dictionary::Vocabulary,
    history::Game,
    play::{DailyProgress, Rank},
    text::bare,
};

/// What is the same in every language, such as a word or a name.
type Text<'a> = &'a dyn Display;

/// Makes each line a variant, and its text that variant's `Display`. A group whose condition is
/// false is never linked.
macro_rules! catalogue {
    ($(if $is_linked:tt {$(
        $name:ident $(($($field:ident: $type:ty),+))? => $($text:expr),+;
    )+})+) => {
        /// Something that a player reads. It displays as English.
        #[derive(Clone, Copy)]
        #[non_exhaustive]
        #[expect(missing_docs, reason = "their text says it")]
        pub enum Message<'a> {
            $($($name $(($($type),+))?,)+)+
        }

        impl Display for Message<'_> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match *self {
                    $($(Self::$name $(($($field),+))? if $is_linked => write!(f, $($text),+),)+)+
                    _ => Ok(()),
                }
            }
        }
    };
}

catalogue! {
if true {
    Nothing => "";
    Text(text: Text<'a>) => "{text}";
    Sorry(error: Text<'a>) => "Sorry: {error}.";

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
    Name(command: Verb) => "{}", verb(command).0;
    Button(button: Button) => "{}", label(button);
    Means(word: Text<'a>, definition: Text<'a>) => "{word}: {definition}";

    // What `play` adds in lines.
    PlayingAs(name: Text<'a>) => "Playing as {name}.";
    TodaysBoard(found: u32, total: u32) => "Today's board: {found}/{total} words.";
    HowToContinue(command: Verb) => "Type continue to take up your game: {}.", verb(command).0;
    HowToStartAtHome => "Type daily, boggle or goblin to play, stats, settings, or help for more.";
    HowToSwitch => "Type player and a name, or a dash for no name.";
    AllSettings(options: Text<'a>) => "Settings:{options}";
    Player => "Player";
    OnThePanel => "The game is on the panel, and keys act on it. Ctrl-C returns here.";
    TurnOf(name: Text<'a>) => "It is {name}'s turn. The others look away. Press Enter to start: ";
    AChallenge(score: Score) => "A challenge! The result to beat is {}.", spoken(score);
    DailyTerms(date: Text<'a>, streak: Option<u32>) =>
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
    Copied => "Copied.";
    NotCopied => "Sorry: that could not be copied.";
    Imported(games: u32) => "Imported {}.", count(games, NEW_GAME);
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
    Untimed => "untimed";
    Vocabulary(vocabulary: Vocabulary) => "{}", vocabulary.name();
    Level(level: u32) => "level {level}";
    Letters(letters: u32) => "{}", count(letters, LETTER);
    Language(language: Language) => "{}", language.english_name();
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
    AskReady(name: Text<'a>) => "{name}'s turn. Ready?";
    AskEnd => "End this round now?";
    AskGiveUp => "Give up, and see the words you missed?";

    // Its results.
    BoardCleared => "Cleared!";
    YouGaveUp => "You gave up";
    RivalWon => "Rival wins";
    TheyWin => "They win";
    Finding(points: u32, finders: (bool, bool), is_bonus: bool) =>
        "{}{} {points:2}", if is_bonus { "bonus, " } else { "" }, finder(finders);
    Worth(word: Text<'a>, points: u32, finders: (bool, bool)) =>
        "{word}  {}, {}", count(points, POINT), finder(finders);
    ShareLine(so_far: DailyProgress) => "{}", share_line(so_far);
    ChallengeCode(code: Text<'a>) => "Challenge: {code}";
    ChallengeLink => "A link to challenge a friend";
    Replay(line: Text<'a>) => "Replay: {line}";
    Wins(name: Text<'a>) => "{name} wins!";
    Standing(name: Text<'a>, score: Score, share: Option<(u32, Vocabulary)>) => "{name}: {}{}{}",
        spoken(score), optional(", ", share.map(|share| share.0), "% of the "),
        optional("", share.map(|share| share.1.name()), " words' points");
    FoundAlone(name: Text<'a>) => "{name} found, alone";
    FoundToo(name: Text<'a>) => "{name} found, with another, for no points";

    // The goblin's page.
    Taunt => "Find my word, or I keep your stuff!";
    GuessALetter => "Guess a letter.";
    ItHas(letter: char) => "Yeah, yeah, it has {letter}.";
    Taking(letter: char, thing: u32) => "No dice! No {letter}. I'll take your {}.", Message::Stuff(thing);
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
    AskCode => "Paste your friend's code or link.";
}
}
