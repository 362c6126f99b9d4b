//! German. The player is "du", and a teacher "Sie".

use super::translation::*;

translation! {
    Sorry(cause) => "Hoppla: {}.", said(cause.message());
    Mistake(error) => "{}", mistake(error);

    // The menu.
    Welcome => ": zwei Spiele mit Wörtern.";
    HowToStart => "Tippe goblin oder boggle, um hier zu spielen, play fürs Vollbild oder help.";
    About(command) => "{}", verb(command).1;
    AboutOptions => "Optionen folgen auf ihren Befehl, etwa: boggle size 5x5 time 180\n\
        Ein Wortschatz ist basic, everyday, clean oder full.\n\
        Im Spiel zeigt /help die Befehle, und Strg-C führt hierher zurück.";
    Score(score) => "{}", spoken(score);
    GoblinTally(won, played) => "Bilanz: {won} von {played} gegen den Kobold gewonnen.";
    BoggleTally(share) => "Bilanz: {share} % der Boggle-Punkte gefunden.";

    // The goblin, in lines.
    SaysGuess => "Der Kobold sagt »Rate einen Buchstaben«: ";
    SaysOneLetter => "Der Kobold sagt »Einen Buchstaben! Nur einen«: ";
    SaysRepeated(letters) => "Der Kobold sagt »Das hattest du schon: {letters}\nRate einen neuen«: ";
    SaysRight(pattern) => "Der Kobold sagt »Ja, ja, so sieht's aus: {pattern}«";
    SaysWrong(left) => "Der Kobold sagt »Denkste! Noch {}...«", count(left, MISS);
    SaysYouWin => "Der Kobold sagt »Du gewinnst... da hast du deinen Kram. Aber ich krieg dich!«";
    SaysIWin(word) => "Der Kobold sagt »Gewonnen! Mein Wort war '{word}'\n\
        Dein Kram gehört jetzt mir... und bald hole ich mir mehr!«";
    GoblinIntroduction => "Der Kobold hat deinen Kram. Errate sein Wort und hol ihn zurück (Hilfe: /help).";
    GoblinHelp => "Tippe einen Buchstaben nach dem anderen. Nur ein neuer, falscher kostet etwas.\n\
        /hint  schlägt einen Buchstaben vor\n\
        /quit  verlässt dieses Spiel";
    Position(pattern, letters, left) => "{pattern} hat {}, und du hast noch {}.", count(letters, LETTER), count(left, MISS);
    Tried(letters) => "Schon geraten: {letters}";
    LetterHint(letter) => "Tipp: Versuch es mit '{letter}'";
    Repeats(true) => "Buchstaben dürfen sich wiederholen.";
    Repeats(false) => "Kein Buchstabe kommt zweimal vor.";

    // Boggle, in lines.
    RoundTerms(seed, rival, words) => "{}{}. Gesuchte Wörter: {words}.",
        optional(", Wurf ", seed, ""), optional(", gegen Stufe ", rival, "");
    BestRoll => "Kein Wurf hatte genug Wörter auf allen Feldern; dies ist der beste.";
    TypeWords(shortest) => "Tippe Wörter ab {shortest} Buchstaben. /help zeigt die Befehle.";
    BoggleHelp => "Wörter laufen über Nachbarfelder, auch schräg, und über kein Feld zweimal.\n\
        /show WORT  zeichnet den Weg, ohne ihn zu werten\n\
        /hint       der Anfang eines fehlenden Wortes; noch einmal zeigt mehr\n\
        /left       zählt die fehlenden Wörter\n\
        /found      zeigt deine Wörter\n\
        /board      zeichnet das Brett neu\n\
        /quit       verlässt dieses Spiel";
    EmptyLineEnds => "Eine leere Zeile beendet die Runde.";
    EmptyLineHandsOver => "Nach einer leeren Zeile ist der Computer dran.";
    RivalSoFar(points) => "Gegner {points:3}, ";
    ScorePrompt(points) => "Punkte {points}> ";
    Scored(word, points, is_bonus) => "{word} +{points}{}", if is_bonus { " Bonus" } else { "" };
    FoundSoFar(found, total) => "  ({found} von {total} gefunden)";
    Refused(alphabet, letters, why) => "{}: {}", typed(alphabet, letters), refusal(why);
    UnknownInRound(command) => "'{}' gibt es hier nicht; versuch es mit /help", typed(&Alphabet::ENGLISH, command);
    ShowWhat => "/show braucht ein Wort";
    WordHint(letters, start) => "Tipp: Ein Wort mit {letters} Buchstaben beginnt mit '{start}'";
    NoWordsLeft => "Es fehlt kein Wort mehr.";
    WordsLeft(words) => "Fehlende Wörter: {words}";
    LeftOfLength(letters, words) => "{letters:4} Buchstaben: {words}";
    SoFar(score) => "Bisher: {}", spoken(score);
    TimeIsUp => "Die Zeit ist um!";
    NoWords => "Auf diesem Brett gibt es keine Wörter.";
    EveryWord(has_rival) =>
        "Alle Wörter, mit * hinter deinen{}:", if has_rival { " und + hinter denen des Gegners" } else { "" };
    YourShare(words, points) => "Du hast {words} % der Wörter und {points} % der Punkte gefunden.";
    BestMissed => "Übersehen:";
    ReplayThis(line) => "Dieses Brett noch einmal: {line}";
    YourScore(score) => "Du: {}", spoken(score);
    ComputersScore(score) => "Computer: {}", spoken(score);
    RivalsScore(score) => "Gegner: {}", spoken(score);
    YouWin => "Gewonnen!";
    RivalWins => "Der Gegner gewinnt.";
    Draw => "Gleichstand.";

    Date(date) => "{}", day(date);
    Name(command) => "{}", verb(command).0;
    Button(button) => "{}", label(button);
    Fault(why) => "Dein Verlauf lässt sich nicht speichern: {}", fault(why);
    LessonError(LessonError::Damaged) => "Diese Lektion ist beschädigt oder unvollständig";
    LessonError(LessonError::Newer) => "Diese Lektion braucht eine neuere Version";
    LessonError(LessonError::Length) => "Eine Lektion hat 1 bis 256 Wörter";
    Means(word, definition) => "{word}: {definition}";

    // What `play` adds in lines.
    PlayingAs(name) => "Du spielst als {name}.";
    TodaysBoard(found, total) => "Tagesrätsel: {found}/{total} Wörter.";
    HowToContinue(command) => "Mit continue geht dein Spiel weiter: {}.", verb(command).0;
    HowToStartAtHome => "Tippe daily, boggle oder goblin zum Spielen, sonst stats, settings oder help.";
    HowToSwitch => "Tippe player und einen Namen, oder einen Strich für keinen Namen.";
    HowToDelete => "Wenn du sicher bist, tippe: delete yes";
    HowToGetNewBoard => "Tippe /new für das Brett von heute.";
    AllSettings(options) => "Einstellungen:{options}";
    Heading(text) => "{}:", said(*text);
    Player => "Name";
    OnThePanel => "Das Spiel läuft auf dem Display, die Tasten steuern es. Strg-C führt zurück.";
    TurnOf(name) => "{name} ist dran. Alle anderen schauen weg. Mit Enter geht es los: ";
    AChallenge(score) => "Ein Duell! Das gilt es zu schlagen: {}.", spoken(score);
    DailyTerms(date, streak) => "Das Tagesrätsel vom {}.{}", day(date), optional(" Mit ", streak, " Wörtern hält deine Serie.");
    DailyRank(rank, words) => "Dein Rang: {}. Du hast schon {}, siehe /found.", RANKS[rank.0], count(words, WORD);
    EmptyLineLeaves => "Eine leere Zeile hebt es für später auf, und /giveup zeigt den Rest.";
    NewRank(rank) => "Neuer Rang: {}!", RANKS[rank.0];
    ItMeans(clue) => "Es bedeutet: {clue}";
    Unused(tiles) => "Nicht mehr gebraucht: {tiles}";
    TooLargeForACode => "Diese Runde ist zu groß für einen Duell-Code.";
    KnownSoFar(known, total) => "Gewusst: {known} von {total}.";
    Clue(clue) => "Hinweis: {clue}";
    Shuffled(letters) => "Die Buchstaben: {letters}";
    RecentDays => "Die letzten Tage, mit * hinter denen einer Serie:";

    // Any page.
    MoveChoice => "Wählen";
    ChangeChoice => "Ändern";
    Go => "Öffnen";
    Guess => "Raten";
    Scroll => "Blättern";
    Up => "Hoch";
    Down => "Runter";
    TheBoard => "Brett";
    TheGoblin => "der Kobold";
    Blank => "Lücke";
    NoRoom(true) => "Das Fenster ist zu klein. Vergrößere es, oder beende mit Strg-C.";
    NoRoom(false) => "Dafür ist der Bildschirm zu klein.";
    NotKnownHere(word) => "Das Spiel kennt '{}' leider nicht.", typed(&Alphabet::ENGLISH, word);
    Copied => "Kopiert.";
    NotCopied => "Das ließ sich leider nicht kopieren.";
    Imported(games) => "{} importiert.", count(games, ["neues Spiel", "neue Spiele"]);
    WhoseGames(names) => "Spieler: {names}.";
    NotAHistory => "Diese Datei ist leider kein Verlauf.";
    NotStored => "Dafür ist leider kein Platz mehr.";

    // Home.
    Hello(name) => "Hallo, {name}";
    DailySoFar(found, total, 0) => "{found}/{total} Wörter";
    DailySoFar(found, total, streak) => "{found}/{total}, Serie {streak}";
    StreakToStart(words) => "Serie ab {words} Wörtern";
    StreakToKeep(days) => "halte deine Serie: {days}";
    NextRound(size, seconds, rival) => "{size}, {}Gegner {rival}", optional("", seconds.map(clock), ", ");
    NextGoblin(guesses) => "{}", count(guesses, MISS);
    WordOfTheList => "ein Wort aus der Liste";
    EveryWordInTurn => "schreib jedes Wort";

    // The rules.
    Rules(game) => "{}", rules_of(game);
    HowToPlay(game) => "So geht's: {}", rules_of(game);
    AllOfBoggle => "{} Schlag den Gegner, bevor die Zeit um ist.", rules_of(Game::Boggle);
    AllOfDaily => "Für alle gleich, und ohne Uhr. Komm wieder, so oft du magst, und steig im Rang \
        auf. Zehn Wörter am Tag halten die Serie.";
    AllOfGoblin => "Errate sein Wort, Buchstabe für Buchstabe. Jeder Fehler kostet einen Versuch. Er \
        schummelt: Er lügt nie, wechselt aber sein Wort, um dir zu entwischen.";
    AllOfTogether => "Spielt reihum dasselbe Brett. Ein Wort, das zwei von euch finden, zählt für niemanden.";

    // Settings.
    SizeSetting => "Größe";
    ClockSetting => "Uhr";
    VocabularySetting => "Wortschatz";
    RivalSetting => "Gegner";
    LettersSetting => "Koboldwort";
    LanguageSetting => "Wortsprache";
    MessagesSetting => "Menüsprache";
    Automatic => "automatisch";
    Untimed => "ohne Uhr";
    Vocabulary(which) => "{}", vocabulary(which).0;
    Level(level) => "Stufe {level}";
    Letters(letters) => "Länge {letters}";
    AboutSize => "Die Größe eines Boggle-Bretts.";
    AboutClock => "Die Zeit für eine Runde Boggle.";
    AboutVocabulary(Vocabulary::Basic) => "Was Kinder und Lernende kennen.";
    AboutVocabulary(Vocabulary::Everyday) => "Was die meisten Erwachsenen kennen.";
    AboutVocabulary(Vocabulary::Clean) => "Auch seltene Wörter.";
    AboutVocabulary(Vocabulary::Full) => "Auch seltene und derbe Wörter.";
    AboutRival => "Steigt bei Sieg, sinkt bei Niederlage.";
    AboutLetters => "Ein langes Wort errät man leichter.";
    AboutLanguage => "Die Sprache der Wörter.";
    AboutMessages => "Die Sprache der Menüs und Meldungen.";
    NotForTheseWords => "Gilt nicht für deine eigene Liste.";
    NotUntilChanged => "Gilt erst, wenn du es änderst.";

    // Statistics.
    DailyBoards => "Tagesrätsel";
    Streak => "Serie";
    BestRound => "Beste Runde";
    LongestWord => "Längstes Wort";
    NextRival => "Gegner";
    HardWords => "Schwere Wörter";
    RecentRounds => "Punkte der letzten Runden";
    Won((won, played)) => "{}, {}", count(played, ["Spiel", "Spiele"]), count(won, ["Sieg", "Siege"]);
    Cleared((cleared, played)) => "{played} gespielt, {cleared} gelöst";
    Practised((known, words)) => "{}, {known} sicher", count(words, WORD);
    Days(days, best) => "{}; Rekord: {best}", count(days, ["Tag", "Tage"]);
    Points(points) => "{}", count(points, POINT);
    NoneYet => "noch nichts";
    Weekday(day) => "{}", ["Mo", "Di", "Mi", "Do", "Fr", "Sa", "So"][day % 7];
    RoundWon => "gewonnen";
    RoundDrawn => "unentschieden";
    RoundLost => "verloren";

    // Players, and the date.
    AboutPlayers => "Alle haben eigene Stufen und Serien.";
    PickPlayers => "Wähle zwei bis sechs, die mitspielen.";
    WithHandicap => "mit Vorgabe";
    AboutHandicap => "Für alle zählt der eigene Wortschatz.";
    NoName => "Ohne Namen";
    Now => "spielt";
    Turn(turn) => "{}.", turn + 1;
    NewPlayer => "Neu dabei";
    AskDelete(name) => "{} mit allen Spielen, Stufen und der Serie löschen?", said(*name);
    AskName => "Wie heißt du?";
    AskDate => "Welcher Tag ist heute? (Jahr-Monat-Tag)";
    NoSuchDay => "Diesen Tag gibt es im Kalender nicht.";

    // A round.
    DailyBoard => "Tagesrätsel";
    WordsOf(which, seed) => "{}{}", vocabulary(which).1, optional(" · Nr. ", seed, "");
    Beat(score) => "Ziel: {}", spoken(score);
    TimeLeft => "Zeit";
    NoClock => "Ohne Uhr";
    Safe => "sicher";
    You => "Du";
    Rival(level) => "Gegner {level}";
    ToBeat => "Ziel";
    YourRank => "Rang";
    Rank(rank) => "{}", RANKS[rank.0];
    WordsFound => "Wörter";
    Bonus => "Bonus";
    Drag(shortest) => "Zieh Wörter ab {shortest} Buchstaben.";
    TypeOrDrag(shortest) => "Tipp oder zieh Wörter ab {shortest} Buchstaben.";
    PoorRoll => "Kein Wurf hatte genug Wörter.";
    HintOfBlanks(blanks, letters) => "Tipp: {blanks} hat {}", count(letters, LETTER);
    Paused => "Pause.";
    PausedAndKept => "Pause. Deine Wörter bleiben erhalten.";
    NewDay => "Ein neuer Tag, ein neues Brett.";
    AskReady(name) => "{name} ist dran. Bereit?";
    AskStart => "Kann es losgehen?";
    ClockWaits => "Die Uhr läuft erst, wenn du anfängst.";
    EveryWordFound => "Du hast alle Wörter gefunden!";
    AskEnd => "Diese Runde jetzt beenden?";
    AskGiveUp => "Aufgeben und den Rest ansehen?";

    // Its results.
    BoardCleared => "Gelöst!";
    YouGaveUp => "Aufgegeben";
    RivalWon => "Verloren";
    DrawWith(_) => "Gleichstand";
    TheyWin => "Verloren";
    Finding(points, finders, is_bonus) => "{}{} {points:2}", if is_bonus { "Bonus, " } else { "" }, finder(finders);
    Worth(word, points, finders) => "{word}  {}, {}", count(points, POINT), finder(finders);
    ShareLine(so_far) => "{}", shared(so_far, RANKS, [" Wörter", " Bonus", ", Serie "]);
    AboutTheTable => "Tippe die Buchstaben deiner Würfel ab, mit einem Leerzeichen nach jeder \
        Reihe, und dann deine Wörter.";
    AskCode => "Füge den Code oder Link des Duells ein.";
    SendThis(true) => "Schick jemandem diesen Link. Wer schlägt dich?";
    SendThis(false) => "Schick jemandem diesen Code, zum Einfügen unter Duell. Wer schlägt dich?";
    Replay(line) => "Noch einmal: {line}";
    Wins(name) => "{name} gewinnt!";
    DrawBetween(others, last) => "Unentschieden zwischen {others} und {last}.";
    Standing(name, score, None) => "{name}: {}", spoken(score);
    Standing(name, score, Some((share, which))) =>
        "{name}: {}, {share} % der Punkte ({})", spoken(score), vocabulary(which).1;
    FoundAlone(name) => "Nur {name} fand";
    FoundToo(name) => "{name} und andere, ohne Punkte";

    // Sheets.
    WordHunt => "Wörterjagd";
    Sheet(number) => "Blatt {number}";
    PupilsName => "Name";
    SheetRules(has_clues) => "{} Geh von einem Buchstaben zu einem Nachbarn, auch schräg. \
        Benutze in einem Wort kein Feld zweimal.",
        if has_clues { "Errate jedes Wort und finde es im Gitter." } else { "Finde jedes Wort im Gitter." };
    AnswersTo(title, sheet) => "{title}: Lösungen zu Blatt {sheet}";
    PathOf(word) => "Der Weg von {word}";

    // The goblin's page.
    Taunt => "Errate mein Wort, sonst behalte ich deinen Kram!";
    GuessALetter => "Rate einen Buchstaben.";
    ItHas(letter) => "Ja, ja, ein {letter} ist drin.";
    Taking(letter, thing) => "Denkste! Kein {letter}. Her mit {}!", THINGS[thing as usize % STUFF];
    GuessedBefore(letter) => "Das {letter} hattest du schon.";
    OneLetter => "Einen Buchstaben! Nur einen.";
    Conceding => "Du gewinnst... da hast du deinen Kram.";
    Gloating => "Gewonnen! Dein Kram gehört mir.";
    Stuff(thing) => "{}", unowned(THINGS, thing);
    TryLetter(letter) => "Tipp: Versuch es mit {letter}";
    GuessesLeft(left) => "Noch {}", count(left, MISS);
    AskLeave => "Gehen und dieses Spiel verwerfen?";
    Held(words) => "Er hatte {}. Nach jedem Zug:", count(words, WORD);
    KeptToOne(words) => "Er blieb bei einem Wort von {words}. So viele passten nach jedem Zug:";
    WrongGuesses(guesses) => "Fehlversuche: {guesses}.";
    Par(par, is_perfect) => "Par ist {par}: So oft rät daneben, wer perfekt gegen einen Kobold \
        spielt, der perfekt schummelt.{}",
        if is_perfect { "" } else { " Dieser tut das nicht, also können weniger reichen." };

    // Practice.
    Known(known, total) => "{known} von {total} gewusst";
    ListenAndWrite => "Hör dir jedes Wort an und schreib es dann.";
    LookCoverWrite => "Sieh dir jedes Wort an, deck es ab und schreib es. Tippen deckt es auch ab.";
    ReadAndWrite => "Schreib zu jedem Hinweis das passende Wort. /quit beendet.";
    SpellingRule(true) => "Alles zählt: Buchstaben, Akzente, Apostrophe, Bindestriche, groß und klein.";
    SpellingRule(false) => "Alles zählt: Buchstaben, Akzente, Apostrophe und Bindestriche.";
    DueFirst(words) => "Zuerst die Wiederholung von früheren Tagen: {}.", count(words, WORD);
    DigitsForMarks(pairs) => "Fehlt dir eine Taste, tippe ihre Ziffer: {pairs}";
    Look => "Ansehen";
    Write => "Schreiben";
    Spelling => "Schreibweise";
    SpelledRight(word) => "Richtig: {word}";
    YouTyped => "Dein Wort";
    TheWordIs => "Richtig ist";
    ItComesAgain => "Das kommt noch einmal dran.";
    WellDone(words) => "Gut gemacht: {} gewusst.", count(words, WORD);
    TheseWereHard => "Diese waren schwer";
    NoneWasHard => "Keines davon war schwer.";

    // The class.
    RightFirstTime => "Auf Anhieb richtig";
    RightLater => "Später richtig";
    NotYetRight => "Noch nicht";
    HardestWords => "Für die Klasse am schwersten";
    Slipped(pupils, tried, typed) => "falsch bei {pupils} von {tried}: {typed}";

    // Lessons, in the page.
    AboutLessons => "Tippen Sie ein Wort pro Zeile, oder fügen Sie die Wörter aus einem Dokument oder einer \
        Tabelle ein. Nach einem Strich kann ein Hinweis folgen: Insel - Land mitten im Meer.";
    NewLesson => "Neue Lektion";
    LessonWords => "Wörter";
    LessonTitle => "Titel";
    LessonNumber(number) => "Lektion {number}";
    WordsToSpell(words) => "{} zum Üben", count(words, WORD);
    InUse => "Aktuell";
    LeftOut => "Weggelassen";
    TakenForHeading => "Überschrift oder Notiz";
    NotAmongTheWords => "nicht in der Spalte der Wörter";
    TooLongToSpell => "ein Satz, oder zu lang";
    HasSymbols => "enthält Ziffern oder Zeichen";
    HasOtherLetters => "in einem anderen Alphabet";
    ListedTwice => "doppelt";
    NoWordsYet => "Es gibt noch keine Wörter zum Speichern.";
    NotAList => "Das lässt sich nicht als Liste lesen. Am besten ein Wort pro Zeile.";
    ListTooLong(most) => "Das ist zu lang: Eine Lektion hat bis zu {most} Wörter mit je einem Satz.";
    LessonSaved => "Auf diesem Gerät gespeichert.";
    LessonsNotKept => "Der Browser speichert das nicht. Es bleibt nur, bis die Seite geschlossen wird.";
    LessonsUnreadable =>
        "Die gespeicherten Lektionen sind beschädigt oder brauchen eine neuere Version. Sie bleiben unverändert.";
    AskDeleteLesson => "Diese Lektion löschen? Die Ergebnisse bleiben erhalten.";
    AboutLessonLink => "Die Kinder scannen den Code oder öffnen den Link und legen gleich los.";
    AboutLessonPage => "Diese Seite ist eine Datei und hat keine Adresse für einen Link. Speichern Sie \
        eine Kopie mit der Lektion darin, und schicken Sie sie Ihrer Klasse.";
    QrCode => "Der Link als QR-Code";
    TooLongForQr => "Diese Lektion ist zu lang für einen QR-Code.";
    AboutSheets => "Jedes Blatt hat ein Buchstabengitter, in dem alle Wörter stecken.";
    MakingBoard(board) => "Gitter {board} wird erstellt...";
    Copies => "Exemplare";
    Boards => "Gitter";
    AllDifferent => "Alle verschieden";
    AllTheSame => "Alle gleich";
    Answers => "Lösungen";
    AnswersAtTheEnd => "Am Ende";
    AnswersAfterEach => "Nach jedem Blatt";
    NoAnswers => "Keine";
    MustSpell(word, coarse) => "In jedem Gitter mit »{word}« steckt »{coarse}«, und das ist nichts für Kinder.";
    TooLongForSheet(most, all) => "Diese {all} Wörter passen nicht in ein Gitter. Die ersten {most} sollten passen.";
    Pupils => "Kinder";
    NoResultsYet =>
        "Auf diesem Gerät hat noch niemand diese Lektion geübt. Fügen Sie die abgegebenen Dateien hinzu.";
    FilesAdded(files) => "Hinzugefügte Dateien: {files}.";
    NoResultsIn(files) => "Keine Ergebnisse zu dieser Lektion in: {files}";
    HandedIn(file) => "Deine Arbeit steht in der Datei {file}. Schick sie deiner Lehrkraft.";
    NothingToHandIn => "Es gibt noch nichts abzugeben. Üb zuerst.";

    // A party.
    Party => "Boggle-Party";
    RoundNumber(round) => "Runde {round}";
    JoinAt(address) => "Mitspielen: {address}";
    HowToJoin => "Geh ins WLAN dieses Computers. Scanne dann den Code oder tipp die Adresse ein.";
    Guests(guests) => "{}", count(guests, ["Person", "Personen"]);
    NobodyYet => "Noch ist niemand dabei.";
    SharedSetting => "Gleiche Wörter";
    Shared(are_kept) => "{}", if are_kept { "zählen" } else { "verfallen" };
    SharedRule(are_kept) => "{}", match are_kept {
        true => "Ein Wort zählt auch, wenn andere es ebenfalls finden.",
        false => "Ein Wort, das noch jemand findet, zählt für niemanden.",
    };
    AskRemove(name) => "{name} mit allen Wörtern und Punkten entfernen?";
    Removed => "Die Spielleitung hat deinen Namen von der Liste genommen.";
    NotSeated(why) => "{}", match why {
        JoinError::NoName => "Gib zuerst deinen Namen ein.",
        JoinError::Taken => "Diesen Namen hat schon jemand. Häng doch den ersten Buchstaben deines Nachnamens an.",
        JoinError::Coarse => "Dieser Name kann nicht auf den Bildschirm. Wähle bitte einen anderen.",
        JoinError::Full => "Leider ist kein Platz mehr frei.",
    };
    WaitForStart => "Du bist dabei. Die nächste Runde erscheint hier.";
    GetReady => "Gleich geht's los!";
    CutOff => "Keine Verbindung, neuer Versuch läuft. Deine Eingaben bleiben erhalten.";
    PartyIsOver => "Die Party ist vorbei. Danke fürs Mitspielen!";
    NobodyFound(word, points) => "Niemand fand {word}: {}.", count(points, POINT);
    NobodyScored => "Niemand hat gepunktet.";
    Cancelled => "Verfallen, weil mehrfach gefunden";
    WordsThatScored => "Wörter mit Punkten";
    YourPlace(place, guests) => "Dein Platz: {place} von {guests}";
    ThisRound => "Diese Runde";
    AllRounds => "Alle Runden";
}

/// In the dative.
#[rustfmt::skip]
const THINGS: [&str; STUFF] = [
    "deinem Hut", "deinem Schlüssel", "deiner Brille", "deinem Keks", "deinem Bleistift", "deinem Goldfisch",
    "deinem Buch", "deiner Tasse", "deinem Lutscher", "deiner Münze", "deiner Gabel", "deiner Fliege", "deiner Rose",
];
#[rustfmt::skip]
const RANKS: [&str; 7] = ["Neuling", "Sucher", "Finder", "Sammler", "Hüter", "Meister", "Drache"];
#[rustfmt::skip]
const MONTHS: [&str; 12] = [
    "Januar", "Februar", "März", "April", "Mai", "Juni", "Juli", "August",
    "September", "Oktober", "November", "Dezember",
];
/// What its keyboards have on these keys.
pub(super) const KEYS: Keys = &[("Ctrl-E", "Strg-E"), ("Ctrl-U", "Strg-U")];
const WORD: Noun = ["Wort", "Wörter"];
const POINT: Noun = ["Punkt", "Punkte"];
/// In the accusative.
const LETTER: Noun = ["Buchstaben", "Buchstaben"];
const MISS: Noun = ["Fehlversuch", "Fehlversuche"];

fn count(number: u32, noun: Noun) -> impl Display {
    counted(number, number == 1, noun)
}

fn day(date: Date) -> impl Display {
    let (day, month, year) = date.parts();
    fmt::from_fn(move |f| write!(f, "{day}. {} {year}", MONTHS[month]))
}

fn spoken(score: Score) -> impl Display {
    let (words, points) = (count(score.words, WORD), count(score.points, POINT));
    fmt::from_fn(move |f| write!(f, "{words}, {points}"))
}

/// As a setting, and by itself.
fn vocabulary(vocabulary: Vocabulary) -> (&'static str, &'static str) {
    match vocabulary {
        Vocabulary::Basic => ("einfach", "einfache Wörter"),
        Vocabulary::Everyday => ("Alltag", "Alltagswörter"),
        Vocabulary::Clean => ("groß", "viele Wörter"),
        Vocabulary::Full => ("komplett", "alle Wörter"),
    }
}

#[rustfmt::skip]
fn verb(verb: Verb) -> (&'static str, &'static str) {
    match verb {
        Verb::Play => ("Spielen", "das Vollbild, mit Tagesrätsel und Statistik"),
        Verb::Goblin => ("Kobold", "Galgenmännchen gegen einen Schummler"),
        Verb::Boggle => ("Boggle", "finde Wörter, und sieh dann die des Gegners"),
        Verb::Solve => ("Lösen", "die Wörter eines Bretts: solve pers/late/sind"),
        Verb::Again => ("Nochmal", "noch ein Spiel wie das letzte"),
        Verb::Help => ("Hilfe", "diese Liste"),
        Verb::Quit => ("Beenden", "beenden"),
        Verb::Daily => ("Tagesrätsel", "das Brett von heute, für alle gleich"),
        Verb::Together => ("Gemeinsam", "reihum am selben Brett"),
        Verb::Challenge => ("Duell", "spiel die Runde eines anderen, und schlag ihn"),
        Verb::Table => ("Am Tisch", "prüfe Wörter auf einem echten Brett"),
        Verb::Practice => ("Üben", "schreib jedes Wort einer kurzen Liste richtig"),
        Verb::Continue => ("Fortsetzen", "nimm dein unterbrochenes Spiel wieder auf"),
        Verb::Player => ("Spieler", "zeigt die Spieler, oder wechselt zu einem"),
        Verb::Rename => ("Umbenennen", "gibt dem Spieler einen neuen Namen"),
        Verb::Delete => ("Löschen", "löscht den Spieler, nach einer Rückfrage"),
        Verb::Stats => ("Statistik", "wie deine Spiele gelaufen sind"),
        Verb::Rules => ("Regeln", "so wird gespielt"),
        Verb::History => ("Verlauf", "alle Spiele, als JSON Lines"),
        Verb::Settings => ("Einstellungen", "zeigt deine Einstellungen, oder ändert sie"),
    }
}

phrases! {
    fn label(Button) {
        Button::Submit => "Fertig";
        Button::Clear => "Leeren";
        Button::Hint => "Tipp";
        Button::WordsLeft => "Übrig";
        Button::Rotate => "Drehen";
        Button::Pause => "Pause";
        Button::Resume => "Weiter";
        Button::End => "Schluss";
        Button::GiveUp => "Aufgeben";
        Button::Abandon => "Verlassen";
        Button::Cancel => "Abbrechen";
        Button::Ready | Button::Start => "Los";
        Button::Again => "Nochmal";
        Button::GoOn => "Weiter";
        Button::Cover => "Abdecken";
        Button::SayAgain => "Nochmal hören";
        Button::Meaning => "Bedeutung";
        Button::AllWords => "Alle Wörter";
        Button::Share | Button::ShareSoFar => "Teilen";
        Button::NewPlayer => "Neu";
        Button::Rename => "Umbenennen";
        Button::Delete => "Löschen";
        Button::NewBoard => "Neues Brett";
        Button::Handicap => "Vorgabe";
        Button::Done => "Fertig";
        Button::Erase => "Löschen";
        Button::DayBefore => "-1 Tag";
        Button::NextDay => "+1 Tag";
        Button::Back => "Zurück";
        Button::Leave | Button::Home => "Menü";
        Button::Quit => "Beenden";
        Button::Copy => "Kopieren";
        Button::Export => "Export";
        Button::Import => "Import";
        Button::Lessons => "Lektionen";
        Button::Save => "Speichern";
        Button::Edit => "Bearbeiten";
        Button::Practise => "Üben";
        Button::PutAway => "Weglegen";
        Button::Print => "Drucken";
        Button::SavePage => "Als Seite speichern";
        Button::HandIn => "Abgeben";
        Button::Class => "Klasse";
        Button::AddFiles => "Dateien hinzufügen";
        Button::SaveCsv => "Als CSV speichern";
        Button::Join => "Mitspielen";
        Button::Remove => "Entfernen";
        Button::Settings => "{}", said(Message::Name(Verb::Settings));
    }

    fn finder((bool, bool)) {
        (false, false) => "verpasst";
        (true, false) => "du";
        (false, true) => "Gegner";
        (true, true) => "beide";
    }

    fn rules_of(Game) {
        Game::Goblin | Game::Practice => "Errate mein Wort. Jeder Fehler kostet dich was.";
        Game::Boggle => "Verbinde Nachbarfelder zu Wörtern, auch schräg, aber keins doppelt. Lange \
            Wörter zählen mehr.";
        Game::Daily => "Verbinde Nachbarfelder, auch schräg. Zehn Wörter am Tag halten die Serie.";
    }

    fn refusal(Refusal) {
        Refusal::TooShort => "zu kurz";
        Refusal::AlreadyFound => "schon gefunden";
        Refusal::NotOnTheBoard => "nicht auf dem Brett";
        Refusal::NotInTheDictionary => "nicht im Wörterbuch";
        Refusal::Failed(error) => "{}", solve_error(error);
        Refusal::RoundOver => "zu spät";
        Refusal::Coarse => "gilt hier nicht";
    }

    fn mistake(Mistake<'_>) {
        Mistake::Unknown(word) => "'{}' gibt es hier nicht; versuch es mit help", typed(&Alphabet::ENGLISH, word);
        Mistake::Number(name, least, most) => "{name} braucht eine Zahl von {least} bis {most}";
        Mistake::Choice(name, labels) => "{name} ist {}", one_of(labels, "oder");
        Mistake::Board(error) => "{}", board_error(error);
        Mistake::Start(error) => "{}", start_error(error);
        Mistake::PointList => "scoring nimmt bis zu 32 Zahlen von 0 bis 65535, etwa 100,400,800";
        Mistake::BoardAndRoll => "Zu einem festen Brett passen seed, size, dice und min-words nicht";
        Mistake::UntimedWithTime => "Zu einer Runde ohne Uhr passt time nicht";
        Mistake::OwnDice => "dice wählt englische Würfel, und dieses Alphabet hat eigene";
        Mistake::PerfectAndFair => "Der Kobold ist perfect oder fair, nicht beides";
        Mistake::SeedWithoutFair => "seed gibt es für den Kobold nur mit fair";
        Mistake::NothingToSolve => "solve braucht ein Brett, etwa: solve pers/late/sind";
        Mistake::LineTooLong => "Diese Zeile ist zu lang";
        Mistake::KeysLost => "Es gingen Zeichen verloren, also tippe die Zeile noch einmal";
        Mistake::NoPlay => "Diese Firmware hat keinen Platz für das Vollbild";
        Mistake::Date(_) => "Ein Datum ist ein echter Tag, geschrieben JJJJ-MM-TT";
        Mistake::Name(_) => "Ein Name braucht 1 bis 24 Buchstaben";
        Mistake::RivalTogether => "Wer gemeinsam spielt, hat keinen Computergegner";
        Mistake::SizeTooLong => "Diese Größe passt nicht ins Vollbild";
        Mistake::OneLanguage => "Diese Wörter gibt es nur in einer Sprache";
        Mistake::NoRoomForPlayer => "Für weitere Spieler ist kein Platz";
        Mistake::NameTaken => "Diesen Namen hat schon jemand";
        Mistake::NotStored => "Das ließ sich nicht speichern";
        Mistake::NotShownHere => "Das lässt sich hier nicht anzeigen";
    }

    fn start_error(StartError) {
        StartError::Goblin(error) => "{}", goblin_error(error);
        StartError::Boggle(error) => "{}", solve_error(error);
        StartError::NoGameYet => "Es wurde noch nicht gespielt";
        StartError::OtherLanguage(other) => "Dieses Duell ist auf {}, diese Liste aber nicht", language(other);
        StartError::NoDate => "Das heutige Datum ist nicht bekannt";
        StartError::NoDailyWords => "Mit dieser Liste hat das Tagesrätsel keine Wörter";
        StartError::NothingSaved => "Es gibt kein Spiel zum Fortsetzen";
        StartError::NotRestored => "Das gespeicherte Spiel gehört zu einer anderen Liste oder ist beschädigt";
        StartError::BadCode => "Der Duell-Code ist vertippt oder unvollständig";
        StartError::NewerCode => "Der Duell-Code braucht eine neuere Version";
        StartError::OtherList => "Dieses Duell stammt von einer anderen Liste";
        StartError::AlreadyPlayed => "Das Brett dieses Duells hast du schon gespielt";
        StartError::BadPlayers => "Es braucht zwei bis sechs Spieler mit verschiedenen Namen";
        StartError::NotAShortList => "Zum Üben braucht es eine Liste mit 1 bis 256 Wörtern";
    }

    fn language(Language) {
        Language::English => "Englisch";
        Language::Spanish => "Spanisch";
        Language::French => "Französisch";
        Language::German => "Deutsch";
    }

    fn fault(Fault) {
        Fault::Full => "Der Speicher ist voll";
        Fault::Forbidden => "Der Zugriff ist nicht erlaubt";
        Fault::Failed => "Der Speicher ist ausgefallen";
        Fault::LaterRelease => "Er stammt von einer neueren Version von Wordhoard";
        Fault::TooManyPlayers => "Für weitere Spieler ist kein Platz";
    }

    fn goblin_error(GoblinError) {
        GoblinError::NoWords { letters, repeats } =>
            "Die Liste hat kein Wort mit {letters} {}Buchstaben", if repeats { "" } else { "verschiedenen " };
        GoblinError::NoGuesses => "Mindestens ein Fehlversuch muss erlaubt sein";
        GoblinError::GameOver => "Das Spiel ist vorbei";
        GoblinError::PoolExhausted => "{}", solve_error(SolveError::PoolExhausted);
    }

    fn solve_error(SolveError) {
        SolveError::Tangled => "Ein Wort hat auf diesem Brett zu viele mögliche Wege";
        SolveError::TooLargeForBruteForce => "Durchprobieren geht nur bis zu 16 Feldern";
        SolveError::PoolExhausted => "Der Arbeitsspeicher ist voll";
    }

    fn board_error(BoardError) {
        BoardError::Empty => "Ein Brett braucht mindestens ein Feld";
        BoardError::TooLarge => "Ein Brett hat höchstens {MAX_CELLS} Felder";
        BoardError::Stray(glyph) => "{} ist kein Buchstabe von a bis z", stray(glyph);
        BoardError::Foreign(glyph) => "{} gehört nicht zum Alphabet der Liste", stray(glyph);
        BoardError::NotSquare(cells) => "{cells} Felder ergeben kein Quadrat: Trenne die Reihen, etwa pers/late/sind";
        BoardError::UnevenRow { row, found, expected } =>
            "Reihe {row} hat {} statt {expected}", count(found as u32, ["Feld", "Felder"]);
        BoardError::NotAsDeclared(size) => "Die Reihen ergeben nicht das {size}-Brett aus der ersten Zeile";
        BoardError::BadSize => "Eine Größe ist Reihen mal Spalten, etwa 4x5";
        BoardError::BadTile => "Ein Feld hat einen bis drei Buchstaben, etwa [ch]";
        BoardError::Gap(row) => "Reihe {row} hat eine Lücke: Schreib ein Loch als Punkt";
        BoardError::TooManyKinds(most) => "Ein so großes Brett hat höchstens {most} Arten von Sonderfeldern";
    }
}
