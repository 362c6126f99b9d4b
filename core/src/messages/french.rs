//! French. The player is "tu", and a teacher "vous". The space before `!`, `?`, `:`, `;` and `%`
//! does not break.

use super::translation::*;

translation! {
    Sorry(cause) => "Désolé : {}.", said(cause.message());
    Mistake(error) => "{}", mistake(error);

    // The menu.
    Welcome => " : deux jeux de lettres.";
    HowToStart => "Tape goblin ou boggle pour jouer ici, play pour le plein écran, ou help.";
    About(command) => "{}", verb(command).1;
    AboutOptions => "Les options suivent leur commande, comme dans : boggle size 5x5 time 180\n\
        Un vocabulaire est basic, everyday, clean ou full.\n\
        En cours de partie, /help donne les commandes et Ctrl-C ramène ici.";
    Score(score) => "{}", spoken(score);
    GoblinTally(won, played) => "Bilan : {} sur {played} contre le gobelin.", count(won, ["victoire", "victoires"]);
    BoggleTally(share) => "Bilan : {share} % des points trouvés au Boggle.";

    // The goblin, in lines.
    SaysGuess => "Le gobelin dit « Propose une lettre » : ";
    SaysOneLetter => "Le gobelin dit « Une lettre ! Une seule » : ";
    SaysRepeated(letters) => "Le gobelin dit « Tu as déjà proposé : {letters}\nTrouves-en une autre » : ";
    SaysRight(pattern) => "Le gobelin dit « Ouais, ouais, ça donne : {pattern} »";
    SaysWrong(left) => "Le gobelin dit « Raté ! Il te reste {}... »", count(left, MISS);
    SaysYouWin => "Le gobelin dit « Tu as gagné... reprends tes affaires. Mais je t'aurai ! »";
    SaysIWin(word) => "Le gobelin dit « J'ai gagné ! Je pensais au mot '{word}'\n\
        Tes affaires sont à moi... et je reviendrai bientôt en chercher d'autres ! »";
    GoblinIntroduction => "Le gobelin a tes affaires. Trouve son mot pour les reprendre (aide : /help).";
    GoblinHelp => "Tape une lettre à la fois. Seule une nouvelle lettre absente coûte un essai.\n\
        /hint  suggère une lettre\n\
        /quit  quitte cette partie";
    Position(pattern, letters, left) => "{pattern} a {}, et il te reste {}.", count(letters, LETTER), count(left, MISS);
    Tried(letters) => "Lettres proposées : {letters}";
    LetterHint(letter) => "Indice : essaie le '{letter}'";
    Repeats(may) => "Son mot {}.", if may { "peut répéter une lettre" } else { "ne répète aucune lettre" };

    // Boggle, in lines.
    RoundTerms(seed, rival, words) => "{}{}. Mots à trouver : {words}.",
        optional(", tirage ", seed, ""), optional(", rival de niveau ", rival, "");
    BestRoll => "Aucun tirage n'avait assez de mots sur toutes les cases ; voici le meilleur.";
    TypeWords(shortest) => "Tape des mots de {} ou plus. /help donne les commandes.", count(shortest, LETTER);
    BoggleHelp => "Un mot relie des cases voisines, même en diagonale, sans en reprendre aucune.\n\
        /show MOT  trace son chemin, sans le compter\n\
        /hint      le début d'un mot à trouver ; répète pour en voir plus\n\
        /left      compte les mots qui restent\n\
        /found     affiche tes mots\n\
        /board     redessine la grille\n\
        /quit      quitte cette partie";
    EmptyLineEnds => "Une ligne vide termine la manche.";
    EmptyLineHandsOver => "Une ligne vide passe la main à l'ordinateur.";
    RivalSoFar(points) => "rival {points:3}, ";
    ScorePrompt(points) => "score {points}> ";
    Scored(word, points, is_bonus) => "{word} +{points}{}", if is_bonus { " bonus" } else { "" };
    FoundSoFar(found, total) => "  ({found} sur {total})";
    Refused(alphabet, letters, why) => "{} : {}", typed(alphabet, letters), refusal(why);
    UnknownInRound(command) => "'{}' est inconnu ici ; essaie /help", typed(&Alphabet::ENGLISH, command);
    ShowWhat => "/show attend un mot";
    WordHint(letters, start) => "Indice : un mot de {} commence par '{start}'", count(letters, LETTER);
    NoWordsLeft => "Il ne reste aucun mot à trouver.";
    WordsLeft(words) => "Mots restants : {words}";
    LeftOfLength(letters, words) => "{letters:4} lettres : {words}";
    SoFar(score) => "Pour l'instant : {}", spoken(score);
    TimeIsUp => "Temps écoulé !";
    NoWords => "Cette grille ne contient aucun mot.";
    EveryWord(has_rival) =>
        "Tous les mots, avec * après les tiens{} :", if has_rival { " et + après ceux du rival" } else { "" };
    YourShare(words, points) => "Tu as trouvé {words} % des mots et {points} % des points.";
    BestMissed => "Meilleurs mots manqués :";
    ReplayThis(line) => "Pour rejouer cette grille : {line}";
    YourScore(score) => "Toi : {}", spoken(score);
    ComputersScore(score) => "Ordinateur : {}", spoken(score);
    RivalsScore(score) => "Rival : {}", spoken(score);
    YouWin => "Gagné !";
    RivalWins => "Le rival l'emporte.";
    Draw => "Match nul.";

    Date(date) => "{}", day(date);
    Name(command) => "{}", verb(command).0;
    Button(button) => "{}", label(button);
    Fault(why) => "ton historique ne peut pas être enregistré : {}", fault(why);
    LessonError(LessonError::Damaged) => "cette leçon est abîmée ou incomplète";
    LessonError(LessonError::Newer) => "cette leçon demande une version plus récente";
    LessonError(LessonError::Length) => "une leçon a de 1 à 256 mots";
    Means(word, definition) => "{word} : {definition}";

    // What `play` adds in lines.
    PlayingAs(name) => "C'est {name} qui joue.";
    TodaysBoard(found, total) => "Grille du jour : {found}/{total} mots.";
    HowToContinue(command) => "Tape continue pour reprendre ta partie : {}.", verb(command).0;
    HowToStartAtHome => "Tape daily, boggle ou goblin pour jouer, ou bien stats, settings ou help.";
    HowToSwitch => "Tape player et un nom, ou un tiret pour jouer sans nom.";
    HowToDelete => "Pour confirmer, tape : delete yes";
    HowToGetNewBoard => "Tape /new pour la grille du jour.";
    AllSettings(options) => "Réglages :{options}";
    Heading(text) => "{} :", said(*text);
    Player => "Joueur";
    OnThePanel => "Le jeu est sur l'écran, et les touches le commandent. Ctrl-C ramène ici.";
    TurnOf(name) => "À toi, {name}. Les autres ne regardent pas. Appuie sur Entrée : ";
    AChallenge(score) => "Un défi ! Le résultat à battre : {}.", spoken(score);
    DailyTerms(date, streak) => "La grille du {}.{}", day(date), optional(" Avec ", streak, " mots, ta série continue.");
    DailyRank(rank, words) => "Ton rang : {}. Tu as déjà {}, à revoir avec /found.", RANKS[rank.0], count(words, WORD);
    EmptyLineLeaves => "Une ligne vide la garde pour plus tard, et /giveup montre le reste.";
    NewRank(rank) => "Nouveau rang : {} !", RANKS[rank.0];
    ItMeans(clue) => "Définition : {clue}";
    Unused(tiles) => "Ne servent plus : {tiles}";
    TooLargeForACode => "Cette manche est trop grande pour un code de défi.";
    KnownSoFar(known, total) => "Mots sus : {known} sur {total}.";
    Clue(clue) => "Indice : {clue}";
    Shuffled(letters) => "Ses lettres : {letters}";
    RecentDays => "Derniers jours, avec * après ceux d'une série :";

    // Any page.
    MoveChoice => "Choisir";
    ChangeChoice => "Changer";
    Go => "Ouvrir";
    Guess => "Proposer";
    Scroll => "Défiler";
    Up => "Haut";
    Down => "Bas";
    TheBoard => "Grille";
    TheGoblin => "le gobelin";
    Blank => "case vide";
    NoRoom(true) => "La fenêtre est trop petite. Agrandis-la, ou quitte avec Ctrl-C.";
    NoRoom(false) => "L'écran est trop petit pour cela.";
    NotKnownHere(word) => "Désolé : le jeu ne connaît pas '{}'.", typed(&Alphabet::ENGLISH, word);
    Copied => "Copié.";
    NotCopied => "Désolé : la copie a échoué.";
    Imported(games) => "{}.", count(games, ["nouvelle partie importée", "nouvelles parties importées"]);
    WhoseGames(names) => "Joueurs : {names}.";
    NotAHistory => "Désolé : ce fichier n'est pas un historique.";
    NotStored => "Désolé : il n'y a plus de place pour le garder.";

    // Home.
    Hello(name) => "Bonjour, {name}";
    DailySoFar(found, total, 0) => "{found}/{total} mots";
    DailySoFar(found, total, streak) => "{found}/{total}, série {streak}";
    StreakToStart(words) => "{words} mots, une série";
    StreakToKeep(days) => "série en cours : {days}";
    NextRound(size, seconds, rival) => "{size}, {}rival {rival}", optional("", seconds.map(clock), ", ");
    NextGoblin(guesses) => "{}", count(guesses, MISS);
    WordOfTheList => "un mot de la liste";
    EveryWordInTurn => "écris chaque mot";

    // The rules.
    Rules(game) => "{}", rules_of(game);
    HowToPlay(game) => "Règle : {}", rules_of(game);
    AllOfBoggle => "{} Bats le rival avant la fin du temps.", rules_of(Game::Boggle);
    AllOfDaily => "La même pour tout le monde, sans chrono. Reviens autant que tu veux, et monte en \
        grade. Dix mots par jour prolongent ta série.";
    AllOfGoblin => "Devine son mot, lettre par lettre. Chaque erreur te coûte un essai. Il triche : \
        il ne ment jamais, mais il change de mot pour t'échapper.";
    AllOfTogether => "Une même grille, à tour de rôle. Un mot trouvé par deux joueurs ne rapporte rien.";

    // Settings.
    SizeSetting => "Taille";
    ClockSetting => "Chrono";
    VocabularySetting => "Vocabulaire";
    RivalSetting => "Rival";
    LettersSetting => "Gobelin";
    LanguageSetting => "Langue";
    MessagesSetting => "Messages";
    Automatic => "automatique";
    Untimed => "sans chrono";
    Vocabulary(which) => "{}", vocabulary(which);
    Level(level) => "niveau {level}";
    Letters(letters) => "{}", count(letters, LETTER);
    AboutSize => "La taille d'une grille de Boggle.";
    AboutClock => "La durée d'une manche de Boggle.";
    AboutVocabulary(Vocabulary::Basic) => "Pour les enfants et les débutants.";
    AboutVocabulary(Vocabulary::Everyday) => "Ce que presque tout adulte connaît.";
    AboutVocabulary(Vocabulary::Clean) => "Avec les mots rares.";
    AboutVocabulary(Vocabulary::Full) => "Avec les mots rares et les gros mots.";
    AboutRival => "Monte si tu gagnes, baisse si tu perds.";
    AboutLetters => "Un mot long est plus facile à trouver.";
    AboutLanguage => "La langue des mots.";
    AboutMessages => "La langue des menus et des messages.";
    NotForTheseWords => "Sans effet sur ta liste de mots.";
    NotUntilChanged => "Sans effet tant que tu n'y touches pas.";

    // Statistics.
    DailyBoards => "Quotidiennes";
    Streak => "Série";
    BestRound => "Record";
    LongestWord => "Plus long mot";
    NextRival => "Rival suivant";
    HardWords => "Mots difficiles";
    RecentRounds => "Points des dernières manches";
    Won((won, played)) => "{}, {}", count(played, ["partie", "parties"]), count(won, ["gagnée", "gagnées"]);
    Cleared((cleared, played)) => "{}, {}", count(played, ["grille", "grilles"]), count(cleared, ["finie", "finies"]);
    Practised((known, words)) => "{}, {known} acquis", count(words, WORD);
    Days(days, best) => "{} ; record : {best}", count(days, ["jour", "jours"]);
    Points(points) => "{}", count(points, POINT);
    NoneYet => "pas encore";
    Weekday(day) => "{}", ["Lu", "Ma", "Me", "Je", "Ve", "Sa", "Di"][day % 7];
    RoundWon => "victoire";
    RoundDrawn => "match nul";
    RoundLost => "défaite";

    // Players, and the date.
    AboutPlayers => "À chacun ses niveaux et sa série.";
    PickPlayers => "Choisis de deux à six joueurs.";
    WithHandicap => "avec handicap";
    AboutHandicap => "Chacun joue avec son vocabulaire.";
    NoName => "Sans nom";
    Now => "en jeu";
    Turn(0) => "1er";
    Turn(turn) => "{}e", turn + 1;
    NewPlayer => "Nouveau joueur";
    AskDelete(name) => "Supprimer {}, avec ses parties, ses niveaux et sa série ?", said(*name);
    AskName => "Comment t'appelles-tu ?";
    AskDate => "Quel jour est-on ? (année-mois-jour)";
    NoSuchDay => "Ce jour n'est pas au calendrier.";

    // A round.
    DailyBoard => "Grille du jour";
    WordsOf(which, seed) => "lexique {}{}", vocabulary(which), optional(" · n° ", seed, "");
    Beat(score) => "à battre : {}", spoken(score);
    TimeLeft => "Temps";
    NoClock => "Sans chrono";
    Safe => "assurée";
    You => "Toi";
    Rival(level) => "Rival {level}";
    ToBeat => "À battre";
    YourRank => "Rang";
    Rank(rank) => "{}", RANKS[rank.0];
    WordsFound => "Mots";
    Bonus => "bonus";
    Drag(shortest) => "Trace des mots de {} ou plus.", count(shortest, LETTER);
    TypeOrDrag(shortest) => "Tape ou trace {} ou plus.", count(shortest, LETTER);
    PoorRoll => "Aucun tirage n'avait assez de mots.";
    HintOfBlanks(blanks, letters) => "Indice : {blanks} a {}", count(letters, LETTER);
    Paused => "En pause.";
    PausedAndKept => "En pause. Tes mots sont gardés.";
    NewDay => "Nouveau jour, nouvelle grille !";
    AskReady(name) => "À toi, {name}. On y va ?";
    AskStart => "Quand tu veux.";
    ClockWaits => "Le chrono démarre avec toi.";
    EveryWordFound => "Tu as trouvé tous les mots !";
    AskEnd => "Finir cette manche maintenant ?";
    AskGiveUp => "Abandonner et voir les mots manqués ?";

    // Its results.
    BoardCleared => "Complet !";
    YouGaveUp => "Abandon";
    RivalWon => "Perdu";
    DrawWith(is_friend) => "Égalité avec {}", if is_friend { "ton ami" } else { "le rival" };
    TheyWin => "Défi perdu";
    Finding(points, finders, is_bonus) => "{}{} {points:2}", if is_bonus { "bonus, " } else { "" }, finder(finders);
    Worth(word, points, finders) => "{word}  {}, {}", count(points, POINT), finder(finders);
    ShareLine(so_far) => "{}", shared(so_far, RANKS, [" mots", " bonus", ", série "]);
    AboutTheTable => "Recopie les lettres de tes dés, avec une espace après chaque rangée. \
        Tape ensuite tes mots.";
    AskCode => "Colle le code ou le lien du défi.";
    SendThis(true) => "Envoie ce lien à un ami. Fera-t-il mieux ?";
    SendThis(false) => "Envoie ce code à un ami, à coller dans Défi. Fera-t-il mieux ?";
    Replay(line) => "Rejouer : {line}";
    Wins(name) => "{name} gagne !";
    DrawBetween(others, last) => "Égalité entre {others} et {last}.";
    Standing(name, score, None) => "{name} : {}", spoken(score);
    Standing(name, score, Some((share, which))) =>
        "{name} : {}, {share} % des points du lexique {}", spoken(score), vocabulary(which);
    FoundAlone(name) => "{name}, et personne d'autre";
    FoundToo(name) => "{name} et d'autres, sans points";

    // Sheets.
    WordHunt => "La chasse aux mots";
    Sheet(number) => "Fiche {number}";
    PupilsName => "Prénom";
    SheetRules(has_clues) => "{} Passe d'une lettre à une lettre voisine, même en diagonale. \
        N'utilise pas deux fois la même case dans un mot.",
        if has_clues { "Devine chaque mot, puis trouve-le dans la grille." } else { "Trouve chaque mot dans la grille." };
    AnswersTo(title, sheet) => "{title} : corrigé de la fiche {sheet}";
    PathOf(word) => "Le chemin de {word}";

    // The goblin's page.
    Taunt => "Trouve mon mot, ou je garde tes affaires !";
    GuessALetter => "Propose une lettre.";
    ItHas(letter) => "Ouais, ouais, il y a un {letter}.";
    Taking(letter, thing) => "Raté ! Pas de {letter}. À moi {} !", THINGS[thing as usize % STUFF];
    GuessedBefore(letter) => "Tu as déjà proposé le {letter}.";
    OneLetter => "Une lettre ! Une seule.";
    Conceding => "Tu as gagné... reprends tes affaires.";
    Gloating => "J'ai gagné ! Tes affaires sont à moi.";
    Stuff(thing) => "{}", unowned(THINGS, thing);
    TryLetter(letter) => "Indice : essaie le {letter}";
    GuessesLeft(left) => "Il te reste {}", count(left, MISS);
    AskLeave => "Partir et perdre cette partie ?";
    Held(words) => "Il avait {}. Après chaque lettre :", count(words, WORD);
    KeptToOne(words) => "Il s'en est tenu à un mot sur {words}. Ceux qui convenaient après chaque lettre :";
    WrongGuesses(guesses) => "Erreurs : {guesses}.";
    Par(par, is_perfect) => "Le par est de {par} : les erreurs d'un joueur parfait face à un gobelin \
        qui triche à la perfection.{}",
        if is_perfect { "" } else { " Celui-ci est moins malin, on peut donc faire mieux." };

    // Practice.
    Known(known, total) => "{} sur {total}", count(known, ["su", "sus"]);
    ListenAndWrite => "Écoute chaque mot, puis écris-le.";
    LookCoverWrite => "Regarde chaque mot, cache-le, puis écris-le. Il se cache dès que tu tapes.";
    ReadAndWrite => "Écris le mot qui répond à chaque indice. /quit pour sortir.";
    SpellingRule(true) => "Lettres, accents, apostrophes, traits d'union et majuscules : tout compte.";
    SpellingRule(false) => "Lettres, accents, apostrophes et traits d'union : tout compte.";
    DueFirst(words) => "D'abord, à revoir des jours précédents : {}.", count(words, WORD);
    DigitsForMarks(pairs) => "S'il te manque une touche, tape son chiffre : {pairs}";
    Look => "Regarde";
    Write => "Écris";
    Spelling => "Orthographe";
    SpelledRight(word) => "Juste : {word}";
    YouTyped => "Tu as écrit";
    TheWordIs => "On écrit";
    ItComesAgain => "Il reviendra.";
    WellDone(words) => "Bravo : tu sais {}.", count(words, WORD);
    TheseWereHard => "Ceux-ci étaient difficiles";
    NoneWasHard => "Aucun ne t'a résisté.";

    // The class.
    RightFirstTime => "Juste du premier coup";
    RightLater => "Juste ensuite";
    NotYetRight => "Pas encore";
    HardestWords => "Les plus difficiles pour la classe";
    Slipped(pupils, tried, typed) => "raté par {pupils} sur {tried} : {typed}";

    // Lessons, in the page.
    AboutLessons => "Tapez les mots, un par ligne, ou collez-les depuis un document ou un tableur. \
        Un indice peut suivre un tiret, comme dans : île - Une terre entourée d'eau.";
    NewLesson => "Nouvelle leçon";
    LessonWords => "Mots";
    LessonTitle => "Titre";
    LessonNumber(number) => "Leçon {number}";
    WordsToSpell(words) => "{} à écrire", count(words, WORD);
    InUse => "En cours";
    LeftOut => "Laissé de côté";
    TakenForHeading => "un titre ou une note";
    NotAmongTheWords => "hors de la colonne des mots";
    TooLongToSpell => "une phrase, ou trop long";
    HasSymbols => "contient des chiffres ou des symboles";
    HasOtherLetters => "dans un autre alphabet";
    ListedTwice => "en double";
    NoWordsYet => "Il n'y a pas encore de mots à enregistrer.";
    NotAList => "Cette liste est illisible. Essayez un mot par ligne.";
    ListTooLong(most) => "C'est trop long : une leçon compte jusqu'à {most} mots, avec une phrase chacun.";
    LessonSaved => "Enregistrée sur cet appareil.";
    LessonsNotKept =>
        "Le navigateur refuse de l'enregistrer : cela ne durera que jusqu'à la fermeture de la page.";
    LessonsUnreadable =>
        "Les leçons enregistrées sont abîmées ou demandent une version plus récente. Elles restent telles quelles.";
    AskDeleteLesson => "Supprimer cette leçon ? Les résultats des élèves sont conservés.";
    AboutLessonLink => "Les élèves scannent le code ou ouvrent le lien, et commencent aussitôt.";
    AboutLessonPage => "Cette page est un fichier, sans adresse à partager. Enregistrez-en une copie \
        qui contient la leçon, et envoyez-la à vos élèves.";
    QrCode => "Le lien en code QR";
    TooLongForQr => "Cette leçon est trop longue pour un code QR.";
    AboutSheets => "Chaque fiche porte une grille de lettres où se cachent tous les mots.";
    MakingBoard(board) => "Préparation de la grille {board}...";
    Copies => "Exemplaires";
    Boards => "Grilles";
    AllDifferent => "Toutes différentes";
    AllTheSame => "Toutes pareilles";
    Answers => "Corrigé";
    AnswersAtTheEnd => "À la fin";
    AnswersAfterEach => "Après chaque fiche";
    NoAnswers => "Aucun";
    MustSpell(word, coarse) =>
        "Toute grille avec « {word} » contient « {coarse} », qui n'est pas pour les enfants.";
    TooLongForSheet(most, all) => "Ces {all} mots ne tiennent pas dans une grille. Les {most} premiers devraient y tenir.";
    Pupils => "Élèves";
    NoResultsYet =>
        "Personne n'a travaillé cette leçon sur cet appareil. Ajoutez les fichiers rendus par vos élèves.";
    FilesAdded(files) => "Fichiers ajoutés : {files}.";
    NoResultsIn(files) => "Aucun résultat pour cette leçon dans : {files}";
    HandedIn(file) => "Ton travail est dans le fichier {file}. Envoie-le à ton professeur.";
    NothingToHandIn => "Il n'y a encore rien à rendre. Entraîne-toi d'abord.";

    // A party.
    Party => "Soirée Boggle";
    RoundNumber(round) => "Manche {round}";
    JoinAt(address) => "Pour jouer : {address}";
    HowToJoin => "Connecte-toi au Wi-Fi de cet ordinateur. Puis scanne le code, ou tape l'adresse.";
    Guests(guests) => "{}", count(guests, ["joueur", "joueurs"]);
    NobodyYet => "Personne n'est encore là.";
    SharedSetting => "Mots en commun";
    Shared(are_kept) => "{}", if are_kept { "comptent" } else { "s'annulent" };
    SharedRule(are_kept) => "{}", match are_kept {
        true => "Un mot compte même si d'autres le trouvent aussi.",
        false => "Un mot qu'un autre trouve aussi ne rapporte rien.",
    };
    AskRemove(name) => "Retirer {name}, avec ses mots et ses points ?";
    Removed => "L'hôte a retiré ton nom de la liste.";
    NotSeated(why) => "{}", match why {
        JoinError::NoName => "Écris d'abord ton nom.",
        JoinError::Taken => "Ce nom est déjà pris. Essaie d'ajouter l'initiale de ton nom de famille.",
        JoinError::Coarse => "Ce nom ne peut pas s'afficher à l'écran. Choisis-en un autre.",
        JoinError::Full => "Désolé : il n'y a plus de place.",
    };
    WaitForStart => "C'est bon. La prochaine manche s'affichera ici.";
    GetReady => "Prépare-toi !";
    CutOff => "Connexion perdue, nouvel essai en cours. Ce que tu saisis est gardé.";
    PartyIsOver => "La fête est finie. Merci d'avoir joué !";
    NobodyFound(word, points) => "Personne n'a trouvé {word}, à {}.", count(points, POINT);
    NobodyScored => "Personne n'a marqué.";
    Cancelled => "Annulés, car en commun";
    WordsThatScored => "Mots qui rapportent";
    YourPlace(place, guests) => "Ta place : {place} sur {guests}";
    ThisRound => "Cette manche";
    AllRounds => "Toutes les manches";
}

#[rustfmt::skip]
const THINGS: [&str; STUFF] = [
    "ton chapeau", "ta clé", "tes lunettes", "ton biscuit", "ton crayon", "ton poisson", "ton livre",
    "ta tasse", "ta sucette", "ta pièce", "ta fourchette", "ton nœud papillon", "ta rose",
];
#[rustfmt::skip]
const RANKS: [&str; 7] = ["Novice", "Curieux", "Fouineur", "Glaneur", "Gardien", "Trésorier", "Dragon"];
#[rustfmt::skip]
const MONTHS: [&str; 12] = [
    "janvier", "février", "mars", "avril", "mai", "juin", "juillet", "août",
    "septembre", "octobre", "novembre", "décembre",
];
/// What its keyboards have on these keys.
pub(super) const KEYS: Keys = &[("Enter", "Entrée"), ("Esc", "Échap")];
const WORD: Noun = ["mot", "mots"];
const POINT: Noun = ["point", "points"];
const LETTER: Noun = ["lettre", "lettres"];
const MISS: Noun = ["essai", "essais"];

fn count(number: u32, noun: Noun) -> impl Display {
    counted(number, number < 2, noun)
}

fn day(date: Date) -> impl Display {
    let (day, month, year) = date.parts();
    let ending = if day == 1 { "er" } else { "" };
    fmt::from_fn(move |f| write!(f, "{day}{ending} {} {year}", MONTHS[month]))
}

fn spoken(score: Score) -> impl Display {
    let (words, points) = (count(score.words, WORD), count(score.points, POINT));
    fmt::from_fn(move |f| write!(f, "{words}, {points}"))
}

#[rustfmt::skip]
fn verb(verb: Verb) -> (&'static str, &'static str) {
    match verb {
        Verb::Play => ("Jouer", "plein écran, grille du jour et statistiques"),
        Verb::Goblin => ("Gobelin", "le pendu, contre un tricheur"),
        Verb::Boggle => ("Boggle", "trouve des mots, puis vois ceux de ton rival"),
        Verb::Solve => ("Résoudre", "les mots d'une grille : solve pers/late/sind"),
        Verb::Again => ("Rejouer", "une autre partie comme la dernière"),
        Verb::Help => ("Aide", "cette liste"),
        Verb::Quit => ("Quitter", "quitter"),
        Verb::Daily => ("Grille du jour", "la grille du jour, la même pour tout le monde"),
        Verb::Together => ("À plusieurs", "une même grille, à tour de rôle"),
        Verb::Challenge => ("Défi", "joue la manche d'un ami, et bats son résultat"),
        Verb::Table => ("Sur table", "vérifie des mots sur une vraie grille"),
        Verb::Practice => ("Dictée", "écris sans faute chaque mot d'une courte liste"),
        Verb::Continue => ("Reprendre", "reprends la partie que tu n'as pas finie"),
        Verb::Player => ("Joueurs", "affiche les joueurs, ou passe à l'un d'eux"),
        Verb::Rename => ("Renommer", "donne un autre nom au joueur"),
        Verb::Delete => ("Supprimer", "supprime le joueur, après confirmation"),
        Verb::Stats => ("Progrès", "le bilan de tes parties"),
        Verb::Rules => ("Règles", "comment jouer"),
        Verb::History => ("Historique", "toutes les parties, en JSON Lines"),
        Verb::Settings => ("Réglages", "affiche tes réglages, ou change-les"),
    }
}

phrases! {
    fn label(Button) {
        Button::Submit => "Valider";
        Button::Clear => "Effacer";
        Button::Hint => "Indice";
        Button::WordsLeft => "Reste";
        Button::Rotate => "Tourner";
        Button::Pause => "Pause";
        Button::Resume => "Reprendre";
        Button::End => "Finir";
        Button::GiveUp => "Abandon";
        Button::Abandon => "Partir";
        Button::Cancel => "Annuler";
        Button::Ready | Button::Start => "Jouer";
        Button::Again => "Rejouer";
        Button::GoOn => "Suite";
        Button::Cover => "Cacher";
        Button::SayAgain => "Répéter";
        Button::Meaning => "Sens";
        Button::AllWords => "Tous les mots";
        Button::Share | Button::ShareSoFar => "Partager";
        Button::NewPlayer => "Nouveau";
        Button::Rename => "Renommer";
        Button::Delete => "Supprimer";
        Button::NewBoard => "Nouvelle grille";
        Button::Handicap => "Handicap";
        Button::Done => "Valider";
        Button::Erase => "Effacer";
        Button::DayBefore => "-1 jour";
        Button::NextDay => "+1 jour";
        Button::Back => "Retour";
        Button::Leave | Button::Home => "Accueil";
        Button::Quit => "Quitter";
        Button::Copy => "Copier";
        Button::Export => "Exporter";
        Button::Import => "Importer";
        Button::Lessons => "Leçons";
        Button::Save => "Enregistrer";
        Button::Edit => "Modifier";
        Button::Practise => "Dictée";
        Button::PutAway => "Ranger";
        Button::Print => "Imprimer";
        Button::SavePage => "Enregistrer en page";
        Button::HandIn => "Rendre";
        Button::Class => "Classe";
        Button::AddFiles => "Ajouter des fichiers";
        Button::SaveCsv => "Enregistrer en CSV";
        Button::Join => "Rejoindre";
        Button::Remove => "Retirer";
        Button::Settings => "{}", said(Message::Name(Verb::Settings));
    }

    fn vocabulary(Vocabulary) {
        Vocabulary::Basic => "de base";
        Vocabulary::Everyday => "courant";
        Vocabulary::Clean => "étendu";
        Vocabulary::Full => "complet";
    }

    fn finder((bool, bool)) {
        (false, false) => "manqué";
        (true, false) => "toi";
        (false, true) => "rival";
        (true, true) => "à deux";
    }

    fn rules_of(Game) {
        Game::Goblin | Game::Practice => "Devine mon mot, lettre par lettre. Chaque erreur se paie.";
        Game::Boggle => "Relie des lettres voisines, même en diagonale, une fois chacune. Les mots \
            longs valent plus.";
        Game::Daily => "Relie des lettres voisines, même en diagonale. Dix mots par jour font une série.";
    }

    fn refusal(Refusal) {
        Refusal::TooShort => "trop court";
        Refusal::AlreadyFound => "déjà trouvé";
        Refusal::NotOnTheBoard => "pas dans la grille";
        Refusal::NotInTheDictionary => "pas dans le dictionnaire";
        Refusal::Failed(error) => "{}", solve_error(error);
        Refusal::RoundOver => "trop tard";
        Refusal::Coarse => "ne se joue pas ici";
    }

    fn mistake(Mistake<'_>) {
        Mistake::Unknown(word) => "'{}' est inconnu ici ; essaie help", typed(&Alphabet::ENGLISH, word);
        Mistake::Number(name, least, most) => "{name} attend un nombre de {least} à {most}";
        Mistake::Choice(name, labels) => "{name} vaut {}", one_of(labels, "ou");
        Mistake::Board(error) => "{}", board_error(error);
        Mistake::Start(error) => "{}", start_error(error);
        Mistake::PointList => "scoring attend jusqu'à 32 nombres de 0 à 65535, comme 100,400,800";
        Mistake::BoardAndRoll => "une grille donnée ne prend ni seed, ni size, ni dice, ni min-words";
        Mistake::UntimedWithTime => "une manche sans chrono ne prend pas time";
        Mistake::OwnDice => "dice désigne des dés anglais, et cet alphabet a les siens";
        Mistake::PerfectAndFair => "le gobelin est perfect ou fair, pas les deux";
        Mistake::SeedWithoutFair => "seul un gobelin fair prend seed";
        Mistake::NothingToSolve => "solve attend une grille, comme dans : solve pers/late/sind";
        Mistake::LineTooLong => "cette ligne est trop longue";
        Mistake::KeysLost => "des touches se sont perdues, retape donc cette ligne";
        Mistake::NoPlay => "ce micrologiciel n'a pas de place pour le plein écran";
        Mistake::Date(_) => "une date est un jour réel, écrit AAAA-MM-JJ";
        Mistake::Name(_) => "il faut de 1 à 24 lettres pour un nom";
        Mistake::RivalTogether => "à plusieurs, il n'y a pas de rival";
        Mistake::SizeTooLong => "cette taille ne tient pas en plein écran";
        Mistake::OneLanguage => "ces mots sont dans une seule langue";
        Mistake::NoRoomForPlayer => "il n'y a plus de place pour un autre joueur";
        Mistake::NameTaken => "un autre joueur porte déjà ce nom";
        Mistake::NotStored => "cela n'a pas pu être enregistré";
        Mistake::NotShownHere => "cela ne peut pas s'afficher ici";
    }

    fn start_error(StartError) {
        StartError::Goblin(error) => "{}", goblin_error(error);
        StartError::Boggle(error) => "{}", solve_error(error);
        StartError::NoGameYet => "aucune partie n'a encore été jouée";
        StartError::OtherLanguage(other) => "ce défi est en {}, mais pas cette liste", language(other);
        StartError::NoDate => "la date du jour est inconnue";
        StartError::NoDailyWords => "avec cette liste, la grille du jour n'a aucun mot";
        StartError::NothingSaved => "il n'y a aucune partie à reprendre";
        StartError::NotRestored => "la partie enregistrée vient d'une autre liste, ou est abîmée";
        StartError::BadCode => "le code de ce défi est mal tapé ou incomplet";
        StartError::NewerCode => "le code de ce défi demande une version plus récente";
        StartError::OtherList => "ce défi a été créé avec une autre liste";
        StartError::AlreadyPlayed => "tu as déjà joué la grille de ce défi";
        StartError::BadPlayers => "il faut de deux à six joueurs, aux noms différents";
        StartError::NotAShortList => "pour une dictée, il faut une liste de 1 à 256 mots";
    }

    fn language(Language) {
        Language::English => "anglais";
        Language::Spanish => "espagnol";
        Language::French => "français";
        Language::German => "allemand";
    }

    fn fault(Fault) {
        Fault::Full => "le stockage est plein";
        Fault::Forbidden => "l'accès au stockage est refusé";
        Fault::Failed => "le stockage est en panne";
        Fault::LaterRelease => "il vient d'une version plus récente de Wordhoard";
        Fault::TooManyPlayers => "il n'a plus de place pour un autre joueur";
    }

    fn goblin_error(GoblinError) {
        GoblinError::NoWords { letters, repeats } => "la liste n'a aucun mot de {}{}",
            count(letters as u32, LETTER), if repeats { "" } else { " sans lettre répétée" };
        GoblinError::NoGuesses => "il faut au moins un essai";
        GoblinError::GameOver => "la partie est finie";
        GoblinError::PoolExhausted => "{}", solve_error(SolveError::PoolExhausted);
    }

    fn solve_error(SolveError) {
        SolveError::Tangled => "un mot a trop de chemins possibles dans cette grille";
        SolveError::TooLargeForBruteForce => "la force brute s'arrête aux grilles de 16 cases";
        SolveError::PoolExhausted => "la mémoire est pleine";
    }

    fn board_error(BoardError) {
        BoardError::Empty => "une grille a au moins une case";
        BoardError::TooLarge => "une grille a au plus {MAX_CELLS} cases";
        BoardError::Stray(glyph) => "{} n'est pas une lettre de a à z", stray(glyph);
        BoardError::Foreign(glyph) => "{} n'est pas dans l'alphabet de la liste", stray(glyph);
        BoardError::NotSquare(cells) => "{cells} cases ne font pas un carré : sépare les rangées, comme dans pers/late/sind";
        BoardError::UnevenRow { row, found, expected } =>
            "la rangée {row} a {}, et non {expected}", count(found as u32, ["case", "cases"]);
        BoardError::NotAsDeclared(size) => "les rangées ne font pas la grille {size} qu'annonce la première ligne";
        BoardError::BadSize => "une taille s'écrit rangées par colonnes, comme 4x5";
        BoardError::BadTile => "une case a de une à trois lettres, comme [ch]";
        BoardError::Gap(row) => "la rangée {row} a un blanc : note un trou par un point";
        BoardError::TooManyKinds(most) => "une si grande grille a au plus {most} sortes de cases spéciales";
    }
}
