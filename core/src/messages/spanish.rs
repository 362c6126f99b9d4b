//! Spanish, for both sides of the Atlantic. The player is "tú".

use super::translation::*;

translation! {
    Sorry(cause) => "Lo siento: {}.", said(cause.message());
    Mistake(error) => "{}", mistake(error);

    // The menu.
    Welcome => ": dos juegos de palabras.";
    HowToStart => "Escribe goblin o boggle para jugar aquí, play para la pantalla completa, o help.";
    About(command) => "{}", verb(command).1;
    AboutOptions => "Las opciones van tras su orden, como en: boggle size 5x5 time 180\n\
        Un vocabulario es basic, everyday, clean o full.\n\
        En una partida, /help muestra sus órdenes y Ctrl-C te trae de vuelta.";
    Score(score) => "{}", spoken(score);
    GoblinTally(won, played) => "Balance: has ganado {won} de {played} contra el duende.";
    BoggleTally(share) => "Balance: has logrado el {share} % de los puntos de Boggle.";

    // The goblin, in lines.
    SaysGuess => "El duende dice «Di una letra»: ";
    SaysOneLetter => "El duende dice «¡Una letra! Una sola»: ";
    SaysRepeated(letters) => "El duende dice «Ya has dicho: {letters}\nPrueba con otra»: ";
    SaysRight(pattern) => "El duende dice «Que sí, que sí, va así: {pattern}»";
    SaysWrong(left) => "El duende dice «¡Ni hablar! Te {} {}...»", remain(left), count(left, MISS);
    SaysYouWin => "El duende dice «Tú ganas... toma tus cosas. ¡Pero a la próxima caerás!»";
    SaysIWin(word) => "El duende dice «¡Gané! Mi palabra era '{word}'\n\
        Tus cosas ya son mías... ¡y pronto volveré por más!»";
    GoblinIntroduction => "El duende tiene tus cosas. Adivina su palabra y recupéralas (ayuda: /help).";
    GoblinHelp => "Escribe las letras de una en una. Solo es fallo una letra nueva que no esté.\n\
        /hint  sugiere una letra\n\
        /quit  deja esta partida";
    Position(pattern, letters, left) =>
        "{pattern} tiene {}, y te {} {}.", count(letters, LETTER), remain(left), count(left, MISS);
    Tried(letters) => "Letras probadas: {letters}";
    LetterHint(letter) => "Pista: prueba con la '{letter}'";
    Repeats(may) => "Su palabra {}.", if may { "puede repetir letras" } else { "no repite ninguna letra" };

    // Boggle, in lines.
    RoundTerms(seed, rival, words) => "{}{}. Palabras por encontrar: {words}.",
        optional(", semilla ", seed, ""), optional(", rival de nivel ", rival, "");
    BestRoll => "Ninguna tirada dio bastantes palabras con todas las casillas; esta es la mejor.";
    TypeWords(shortest) => "Escribe palabras de {} o más. /help muestra las órdenes.", count(shortest, LETTER);
    BoggleHelp => "Las palabras unen casillas vecinas, también en diagonal, sin repetir ninguna.\n\
        /show PALABRA  dibuja su camino, sin puntuarla\n\
        /hint          el principio de una palabra que falta; repite para ver más\n\
        /left          cuenta las palabras que faltan\n\
        /found         muestra tus palabras\n\
        /board         dibuja el tablero otra vez\n\
        /quit          deja esta partida";
    EmptyLineEnds => "Una línea vacía termina la ronda.";
    EmptyLineHandsOver => "Una línea vacía cede el turno a la máquina.";
    RivalSoFar(points) => "rival {points:3}, ";
    ScorePrompt(points) => "puntos {points}> ";
    Scored(word, points, is_bonus) => "{word} +{points}{}", if is_bonus { " extra" } else { "" };
    FoundSoFar(found, total) => "  (llevas {found} de {total})";
    Refused(alphabet, letters, why) => "{}: {}", typed(alphabet, letters), refusal(why);
    UnknownInRound(command) => "aquí no existe '{}'; prueba con /help", typed(&Alphabet::ENGLISH, command);
    ShowWhat => "/show necesita una palabra";
    WordHint(letters, start) => "Pista: una palabra de {} empieza por '{start}'", count(letters, LETTER);
    NoWordsLeft => "Ya no quedan palabras.";
    WordsLeft(words) => "Palabras que faltan: {words}";
    LeftOfLength(letters, words) => "{letters:4} letras: {words}";
    SoFar(score) => "Por ahora: {}", spoken(score);
    TimeIsUp => "¡Tiempo!";
    NoWords => "Este tablero no tiene palabras.";
    EveryWord(has_rival) =>
        "Todas las palabras, con * tras las tuyas{}:", if has_rival { " y + tras las del rival" } else { "" };
    YourShare(words, points) => "Has logrado el {words} % de las palabras y el {points} % de los puntos.";
    BestMissed => "Se te escaparon:";
    ReplayThis(line) => "Para repetir este tablero: {line}";
    YourScore(score) => "Tú: {}", spoken(score);
    ComputersScore(score) => "La máquina: {}", spoken(score);
    RivalsScore(score) => "Rival: {}", spoken(score);
    YouWin => "¡Has ganado!";
    RivalWins => "Gana el rival.";
    Draw => "Empate.";

    Date(date) => "{}", day(date);
    Name(command) => "{}", verb(command).0;
    Button(button) => "{}", label(button);
    Fault(why) => "no se puede guardar tu historial: {}", fault(why);
    LessonError(LessonError::Damaged) => "esa lección está dañada o incompleta";
    LessonError(LessonError::Newer) => "esa lección necesita una versión más reciente";
    LessonError(LessonError::Length) => "una lección tiene de 1 a 256 palabras";
    Means(word, definition) => "{word}: {definition}";

    // What `play` adds in lines.
    PlayingAs(name) => "Juegas como {name}.";
    TodaysBoard(found, total) => "Tablero de hoy: {found}/{total} palabras.";
    HowToContinue(command) => "Escribe continue para retomar tu partida: {}.", verb(command).0;
    HowToStartAtHome => "Escribe daily, boggle o goblin para jugar, o bien stats, settings o help.";
    HowToSwitch => "Escribe player y un nombre, o un guion para jugar sin nombre.";
    HowToDelete => "Si de verdad quieres, escribe: delete yes";
    HowToGetNewBoard => "Escribe /new para jugar el tablero de hoy.";
    AllSettings(options) => "Ajustes:{options}";
    Heading(text) => "{}:", said(*text);
    Player => "Jugador";
    OnThePanel => "El juego está en la pantalla, y las teclas lo manejan. Ctrl-C vuelve aquí.";
    TurnOf(name) => "Le toca a {name}. Que nadie más mire. Pulsa Intro para empezar: ";
    AChallenge(score) => "¡Un reto! Hay que superar esto: {}.", spoken(score);
    DailyTerms(date, streak) => "Tablero del {}.{}", day(date), optional(" Con ", streak, " palabras sigue tu racha.");
    DailyRank(rank, words) => "Tu rango es {}. Llevas {words}; míralas con /found.", RANKS[rank.0];
    EmptyLineLeaves => "Una línea vacía lo deja para luego, y /giveup muestra las que faltan.";
    NewRank(rank) => "¡Nuevo rango: {}!", RANKS[rank.0];
    ItMeans(clue) => "Significa: {clue}";
    Unused(tiles) => "Ya no hacen falta: {tiles}";
    TooLargeForACode => "Esta ronda es demasiado grande para un código de reto.";
    KnownSoFar(known, total) => "Te sabes {known} de {total}.";
    Clue(clue) => "Pista: {clue}";
    Shuffled(letters) => "Sus letras: {letters}";
    RecentDays => "Últimos días, con * tras los de una racha:";

    // Any page.
    MoveChoice => "Elegir";
    ChangeChoice => "Cambiar";
    Go => "Elegir";
    Guess => "Probar";
    Scroll => "Desplazar";
    Up => "Subir";
    Down => "Bajar";
    TheBoard => "Tablero";
    TheGoblin => "el duende";
    Blank => "hueco";
    NoRoom(true) => "La ventana es muy pequeña. Agrándala, o sal con Ctrl-C.";
    NoRoom(false) => "Esto no cabe en la pantalla.";
    NotKnownHere(word) => "Lo siento: el juego no conoce '{}'.", typed(&Alphabet::ENGLISH, word);
    Copied => "Copiado.";
    NotCopied => "Lo siento: no se ha podido copiar.";
    Imported(games) => "Importación lista: {}.", count(games, ["partida nueva", "partidas nuevas"]);
    WhoseGames(names) => "Jugadores: {names}.";
    NotAHistory => "Lo siento: ese archivo no es un historial.";
    NotStored => "Lo siento: no hay espacio para guardarlo.";

    // Home.
    Hello(name) => "Hola, {name}";
    DailySoFar(found, total, 0) => "{found}/{total} palabras";
    DailySoFar(found, total, streak) => "{found}/{total}, racha {streak}";
    StreakToStart(words) => "{words} palabras: racha";
    StreakToKeep(days) => "sigue tu racha: {days}";
    NextRound(size, seconds, rival) => "{size}, {}rival {rival}", optional("", seconds.map(clock), ", ");
    NextGoblin(guesses) => "hasta {}", count(guesses, MISS);
    WordOfTheList => "una palabra de la lista";
    EveryWordInTurn => "escribe cada palabra";

    // The rules.
    Rules(game) => "{}", rules_of(game);
    HowToPlay(game) => "Reglas: {}", rules_of(game);
    AllOfBoggle => "{} Supera al rival antes de que se acabe el tiempo.", rules_of(Game::Boggle);
    AllOfDaily => "El mismo para todo el mundo, y sin reloj. Vuelve cuantas veces quieras y sube de \
        rango. Diez palabras al día mantienen la racha.";
    AllOfGoblin => "Adivina su palabra, letra a letra. Cada fallo te cuesta una de tus cosas. Hace \
        trampa: nunca miente, pero cambia de palabra para esquivarte.";
    AllOfTogether => "Un mismo tablero, por turnos. La palabra que encuentren dos no puntúa para nadie.";

    // Settings.
    SizeSetting => "Tamaño";
    ClockSetting => "Reloj";
    VocabularySetting => "Vocabulario";
    RivalSetting => "Rival";
    LettersSetting => "Duende";
    LanguageSetting => "Idioma";
    MessagesSetting => "Mensajes";
    Automatic => "automático";
    Untimed => "sin reloj";
    Vocabulary(which) => "{}", vocabulary(which);
    Level(level) => "nivel {level}";
    Letters(letters) => "{}", count(letters, LETTER);
    AboutSize => "El tamaño del tablero de Boggle.";
    AboutClock => "Lo que dura una ronda de Boggle.";
    AboutVocabulary(Vocabulary::Basic) => "Para niños y para quien aprende.";
    AboutVocabulary(Vocabulary::Everyday) => "Lo que conoce casi todo adulto.";
    AboutVocabulary(Vocabulary::Clean) => "También palabras raras.";
    AboutVocabulary(Vocabulary::Full) => "Palabras raras, y también groseras.";
    AboutRival => "Sube si ganas, y baja si pierdes.";
    AboutLetters => "Cuanto más larga, más fácil.";
    AboutLanguage => "El idioma de las palabras.";
    AboutMessages => "El idioma de los menús y mensajes.";
    NotForTheseWords => "No se aplica a tu lista de palabras.";
    NotUntilChanged => "No se aplica hasta que lo cambies.";

    // Statistics.
    DailyBoards => "Del día";
    Streak => "Racha";
    BestRound => "Mejor ronda";
    LongestWord => "Mejor palabra";
    NextRival => "Próximo rival";
    HardWords => "Palabras difíciles";
    RecentRounds => "Puntos de las últimas rondas, en orden";
    Won((won, played)) => "{}, {}", count(played, GAME), count(won, ["ganada", "ganadas"]);
    Cleared((cleared, played)) => "{}, {}", count(played, ["jugado", "jugados"]), count(cleared, ["completo", "completos"]);
    Practised((known, words)) => "{}, {}", count(words, WORD), count(known, ["segura", "seguras"]);
    Days(days, best) => "{}; récord: {best}", count(days, ["día", "días"]);
    Points(points) => "{}", count(points, POINT);
    NoneYet => "nada aún";
    Weekday(day) => "{}", ["Lu", "Ma", "Mi", "Ju", "Vi", "Sá", "Do"][day % 7];
    RoundWon => "victoria";
    RoundDrawn => "empate";
    RoundLost => "derrota";

    // Players, and the date.
    AboutPlayers => "Cada cual con sus niveles y su racha.";
    PickPlayers => "Elige de dos a seis, por turnos.";
    WithHandicap => "con ventaja";
    AboutHandicap => "Cada cual puntúa con su vocabulario.";
    NoName => "Sin nombre";
    Now => "ahora";
    Turn(turn) => "{}.º", turn + 1;
    NewPlayer => "Nuevo jugador";
    AskDelete(name) => "¿Eliminar a {}, con sus partidas, niveles y racha?", said(*name);
    AskName => "¿Cómo te llamas?";
    AskDate => "¿Qué fecha es hoy? (año-mes-día)";
    NoSuchDay => "Ese día no está en el calendario.";

    // A round.
    DailyBoard => "Tablero";
    WordsOf(which, seed) => "léxico {}{}", vocabulary(which), optional(" · n.º ", seed, "");
    Beat(score) => "supera {}", spoken(score);
    TimeLeft => "Tiempo";
    NoClock => "Sin reloj";
    Safe => "a salvo";
    You => "Tú";
    Rival(level) => "Rival {level}";
    ToBeat => "A superar";
    YourRank => "Rango";
    Rank(rank) => "{}", RANKS[rank.0];
    WordsFound => "Palabras";
    Bonus => "extra";
    Drag(shortest) => "Traza palabras de {} o más.", count(shortest, LETTER);
    TypeOrDrag(shortest) => "Escribe o traza {} o más.", count(shortest, LETTER);
    PoorRoll => "No salieron bastantes palabras.";
    HintOfBlanks(blanks, letters) => "Pista: {blanks} tiene {}", count(letters, LETTER);
    Paused => "En pausa.";
    PausedAndKept => "En pausa. Tus palabras se guardan.";
    NewDay => "Ya es otro día, y hay tablero nuevo.";
    AskReady(name) => "Le toca a {name}. ¿Empezamos?";
    AskStart => "Cuando quieras.";
    ClockWaits => "El reloj te espera.";
    EveryWordFound => "¡Has encontrado todas las palabras!";
    AskEnd => "¿Terminar ya esta ronda?";
    AskGiveUp => "¿Te rindes y ves las que faltan?";

    // Its results.
    BoardCleared => "¡Completo!";
    YouGaveUp => "Abandono";
    RivalWon => "Gana el rival";
    DrawWith(is_friend) => "Empate con {}", if is_friend { "quien te retó" } else { "el rival" };
    TheyWin => "Reto perdido";
    Finding(points, finders, is_bonus) => "{}{} {points:2}", if is_bonus { "extra, " } else { "" }, finder(finders);
    Worth(word, points, finders) => "{word}  {}, {}", count(points, POINT), finder(finders);
    ShareLine(so_far) => "{}", shared(so_far, RANKS, [" palabras", " extra", ", racha "]);
    AboutTheTable => "Copia las letras de tus dados, con un espacio tras cada fila. Luego \
        escribe tus palabras.";
    AskCode => "Pega el código o el enlace del reto.";
    SendThis(true) => "Envía este enlace a alguien. ¿Podrá ganarte?";
    SendThis(false) => "Envía este código a alguien, para que lo pegue en Reto. ¿Podrá ganarte?";
    Replay(line) => "Repetir: {line}";
    Wins(name) => "¡Gana {name}!";
    DrawBetween(others, last) => "Empate entre {others} y {last}.";
    Standing(name, score, None) => "{name}: {}", spoken(score);
    Standing(name, score, Some((share, which))) =>
        "{name}: {}, el {share} % de los puntos del léxico {}", spoken(score), vocabulary(which);
    FoundAlone(name) => "Solo {name} encontró";
    FoundToo(name) => "{name} y alguien más, sin puntos";

    // Sheets.
    WordHunt => "A la caza de palabras";
    Sheet(number) => "Ficha {number}";
    PupilsName => "Nombre";
    SheetRules(has_clues) => "{} Pasa de una letra a cualquier vecina, también en diagonal. \
        No repitas casilla en una misma palabra.",
        if has_clues { "Adivina cada palabra y búscala en el tablero." } else { "Busca cada palabra en el tablero." };
    AnswersTo(title, sheet) => "{title}: soluciones de la ficha {sheet}";
    PathOf(word) => "El camino de {word}";

    // The goblin's page.
    Taunt => "¡Adivina mi palabra o me quedo tus cosas!";
    GuessALetter => "Di una letra.";
    ItHas(letter) => "Que sí, que sí, lleva la {letter}.";
    Taking(letter, thing) => "¡Ni hablar! No hay {letter}. Me quedo {}.", THINGS[thing as usize % STUFF];
    GuessedBefore(letter) => "La {letter} ya la has dicho.";
    OneLetter => "¡Una letra! Una sola.";
    Conceding => "Tú ganas... toma tus cosas.";
    Gloating => "¡Gané! Tus cosas ya son mías.";
    Stuff(thing) => "{}", unowned(THINGS, thing);
    TryLetter(letter) => "Pista: prueba con la {letter}";
    GuessesLeft(left) => "Te {} {}", remain(left), count(left, MISS);
    AskLeave => "¿Salir y perder esta partida?";
    Held(words) => "Tenía {}. Tras cada letra:", count(words, WORD);
    KeptToOne(words) => "No cambió de palabra, y tenía {words}. Las que encajaban tras cada letra:";
    WrongGuesses(guesses) => "Fallos: {guesses}.";
    Par(par, is_perfect) => "El par es {par}: los fallos de quien juega a la perfección contra un \
        duende que hace trampa a la perfección.{}",
        if is_perfect { "" } else { " Este no es tan fino, así que pueden bastar menos." };

    // Practice.
    Known(known, total) => "te sabes {known} de {total}";
    ListenAndWrite => "Escucha cada palabra y escríbela.";
    LookCoverWrite => "Mira cada palabra, tápala y escríbela. Se tapa sola al empezar a escribir.";
    ReadAndWrite => "Escribe la palabra que corresponde a cada pista. /quit sale.";
    SpellingRule(true) => "Cuentan las letras, las tildes, los apóstrofos, los guiones y las mayúsculas.";
    SpellingRule(false) => "Cuentan las letras, las tildes, los apóstrofos y los guiones.";
    DueFirst(words) => "Primero, el repaso de otros días: {}.", count(words, WORD);
    DigitsForMarks(pairs) => "Si te falta una tecla, escribe su número: {pairs}";
    Look => "Mira";
    Write => "Escribe";
    Spelling => "Ortografía";
    SpelledRight(word) => "Correcto: {word}";
    YouTyped => "Has escrito";
    TheWordIs => "Se escribe";
    ItComesAgain => "Volverá a salir.";
    WellDone(words) => "¡Muy bien! Te sabes {}.", count(words, WORD);
    TheseWereHard => "Estas te costaron";
    NoneWasHard => "No te costó ninguna.";

    // The class.
    RightFirstTime => "Bien a la primera";
    RightLater => "Bien después";
    NotYetRight => "Todavía no";
    HardestWords => "Lo que más cuesta a la clase";
    Slipped(pupils, tried, typed) => "fallada por {pupils} de {tried}: {typed}";

    // Lessons, in the page.
    AboutLessons => "Escribe las palabras, una por línea, o pégalas de un documento o una hoja de \
        cálculo. Tras un guion puede ir una pista, como en: isla - Tierra rodeada de mar.";
    NewLesson => "Nueva lección";
    LessonWords => "Palabras";
    LessonTitle => "Título";
    LessonNumber(number) => "Lección {number}";
    WordsToSpell(words) => "{} para escribir", count(words, WORD);
    InUse => "En uso";
    LeftOut => "Se queda fuera";
    TakenForHeading => "un título o una nota";
    NotAmongTheWords => "fuera de la columna de palabras";
    TooLongToSpell => "una frase, o demasiado larga";
    HasSymbols => "tiene cifras o símbolos";
    HasOtherLetters => "en otro alfabeto";
    ListedTwice => "repetida";
    NoWordsYet => "Aún no hay palabras que guardar.";
    NotAList => "Eso no se entiende como lista. Prueba con una palabra por línea.";
    ListTooLong(most) => "Es demasiado: una lección tiene hasta {most} palabras, con una frase cada una.";
    LessonSaved => "Guardada en este dispositivo.";
    LessonsNotKept => "El navegador no deja guardarlo, así que solo durará hasta cerrar la página.";
    LessonsUnreadable =>
        "Las lecciones guardadas están dañadas o necesitan una versión más reciente. Se quedan como están.";
    AskDeleteLesson => "¿Eliminar esta lección? Los resultados se conservan.";
    AboutLessonLink => "La clase escanea el código o abre el enlace, y empieza en el acto.";
    AboutLessonPage => "Esta página es un archivo, sin dirección que enlazar. Guarda una copia con la \
        lección dentro y envíasela a tu clase.";
    QrCode => "El enlace como código QR";
    TooLongForQr => "Esta lección no cabe en un código QR.";
    AboutSheets => "Cada ficha tiene un tablero de letras en el que se esconden todas las palabras.";
    MakingBoard(board) => "Preparando el tablero {board}...";
    Copies => "Copias";
    Boards => "Tableros";
    AllDifferent => "Todos distintos";
    AllTheSame => "Todos iguales";
    Answers => "Soluciones";
    AnswersAtTheEnd => "Al final";
    AnswersAfterEach => "Tras cada ficha";
    NoAnswers => "Sin soluciones";
    MustSpell(word, coarse) => "Todo tablero con «{word}» contiene «{coarse}», que no es para niños.";
    TooLongForSheet(most, all) => "Estas {all} palabras no caben en un tablero. Las primeras {most} deberían caber.";
    Pupils => "Alumnos";
    NoResultsYet =>
        "Nadie ha practicado esta lección en este dispositivo. Añade los archivos que te hayan entregado.";
    FilesAdded(files) => "Archivos añadidos: {files}.";
    NoResultsIn(files) => "No hay resultados de esta lección en: {files}";
    HandedIn(file) => "Tu trabajo está en el archivo {file}. Envíaselo a tu profe.";
    NothingToHandIn => "Aún no hay nada que entregar. Practica primero.";

    // A party.
    Party => "Fiesta de Boggle";
    RoundNumber(round) => "Ronda {round}";
    JoinAt(address) => "Únete en {address}";
    HowToJoin => "Conéctate al wifi de este ordenador. Luego escanea el código o escribe la dirección.";
    Guests(guests) => "{}", count(guests, ["jugador", "jugadores"]);
    NobodyYet => "Aún no se ha unido nadie.";
    SharedSetting => "Palabras repetidas";
    Shared(are_kept) => "{}", if are_kept { "puntúan" } else { "se anulan" };
    SharedRule(are_kept) => "{}", match are_kept {
        true => "Una palabra puntúa aunque otros también la encuentren.",
        false => "La palabra que también encuentre otro no puntúa para nadie.",
    };
    AskRemove(name) => "¿Quitar a {name}, con sus palabras y sus puntos?";
    Removed => "El anfitrión ha quitado tu nombre de la lista.";
    NotSeated(why) => "{}", match why {
        JoinError::NoName => "Escribe primero tu nombre.",
        JoinError::Taken => "Ese nombre ya está en uso. Prueba a añadir la inicial de tu apellido.",
        JoinError::Coarse => "Ese nombre no puede salir en la pantalla. Elige otro, por favor.",
        JoinError::Full => "Lo siento: la fiesta está llena.",
    };
    WaitForStart => "Ya estás dentro. La próxima ronda aparecerá aquí.";
    GetReady => "¡Prepárate!";
    CutOff => "Sin conexión; intentando volver. Lo que escribas se guarda.";
    PartyIsOver => "La fiesta ha terminado. ¡Gracias por jugar!";
    NobodyFound(word, points) => "Nadie encontró {word}, de {}.", count(points, POINT);
    NobodyScored => "Nadie ha puntuado.";
    Cancelled => "Anuladas, por repetidas";
    WordsThatScored => "Palabras que puntúan";
    YourPlace(place, guests) => "Tu puesto: {place} de {guests}";
    ThisRound => "Esta ronda";
    AllRounds => "Todas las rondas";
}

#[rustfmt::skip]
const THINGS: [&str; STUFF] = [
    "tu sombrero", "tu llave", "tus gafas", "tu galleta", "tu lápiz", "tu pez", "tu libro", "tu taza",
    "tu piruleta", "tu moneda", "tu tenedor", "tu corbatín", "tu rosa",
];
#[rustfmt::skip]
const RANKS: [&str; 7] = ["Novato", "Curioso", "Buscador", "Cazador", "Guardián", "Tesorero", "Dragón"];
#[rustfmt::skip]
const MONTHS: [&str; 12] = [
    "enero", "febrero", "marzo", "abril", "mayo", "junio", "julio", "agosto",
    "septiembre", "octubre", "noviembre", "diciembre",
];
/// What its keyboards have on these keys.
pub(super) const KEYS: Keys = &[("Enter", "Intro")];
const WORD: Noun = ["palabra", "palabras"];
const POINT: Noun = ["punto", "puntos"];
const LETTER: Noun = ["letra", "letras"];
const MISS: Noun = ["fallo", "fallos"];
const GAME: Noun = ["partida", "partidas"];

fn count(number: u32, noun: Noun) -> impl Display {
    counted(number, number == 1, noun)
}

fn remain(number: u32) -> &'static str {
    if number == 1 { "queda" } else { "quedan" }
}

fn day(date: Date) -> impl Display {
    let (day, month, year) = date.parts();
    fmt::from_fn(move |f| write!(f, "{day} de {} de {year}", MONTHS[month]))
}

fn spoken(score: Score) -> impl Display {
    let (words, points) = (count(score.words, WORD), count(score.points, POINT));
    fmt::from_fn(move |f| write!(f, "{words}, {points}"))
}

#[rustfmt::skip]
fn verb(verb: Verb) -> (&'static str, &'static str) {
    match verb {
        Verb::Play => ("Jugar", "pantalla completa, tablero del día y estadísticas"),
        Verb::Goblin => ("Duende", "el ahorcado, contra un tramposo"),
        Verb::Boggle => ("Boggle", "busca palabras, y luego mira las de tu rival"),
        Verb::Solve => ("Resolver", "las palabras de un tablero: solve pers/late/sind"),
        Verb::Again => ("Otra vez", "otra partida como la última"),
        Verb::Help => ("Ayuda", "esta lista"),
        Verb::Quit => ("Salir", "salir"),
        Verb::Daily => ("Tablero de hoy", "el tablero de hoy, el mismo para todo el mundo"),
        Verb::Together => ("En grupo", "un mismo tablero, por turnos"),
        Verb::Challenge => ("Reto", "juega la ronda de otra persona, y supérala"),
        Verb::Table => ("En la mesa", "comprueba palabras en un tablero de verdad"),
        Verb::Practice => ("Práctica", "escribe bien cada palabra de una lista corta"),
        Verb::Continue => ("Continuar", "retoma la partida que dejaste a medias"),
        Verb::Player => ("Jugadores", "muestra los jugadores, o cambia a uno"),
        Verb::Rename => ("Renombrar", "da otro nombre al jugador"),
        Verb::Delete => ("Eliminar", "elimina al jugador, tras preguntar"),
        Verb::Stats => ("Progreso", "cómo te han ido las partidas"),
        Verb::Rules => ("Reglas", "cómo se juega"),
        Verb::History => ("Historial", "todas las partidas, en JSON Lines"),
        Verb::Settings => ("Ajustes", "muestra tus ajustes, o cámbialos"),
    }
}

phrases! {
    fn label(Button) {
        Button::Submit => "Enviar";
        Button::Clear => "Borrar";
        Button::Hint => "Pista";
        Button::WordsLeft => "Faltan";
        Button::Rotate => "Girar";
        Button::Pause => "Pausa";
        Button::Resume => "Seguir";
        Button::End => "Terminar";
        Button::GiveUp => "Rendirse";
        Button::Abandon => "Salir";
        Button::Cancel => "Cancelar";
        Button::Ready | Button::Start => "Empezar";
        Button::Again => "Otra vez";
        Button::GoOn => "Seguir";
        Button::Cover => "Tapar";
        Button::SayAgain => "Repetir";
        Button::Meaning => "Definición";
        Button::AllWords => "Todas";
        Button::Share | Button::ShareSoFar => "Compartir";
        Button::NewPlayer => "Nuevo";
        Button::Rename => "Renombrar";
        Button::Delete => "Eliminar";
        Button::NewBoard => "Nuevo tablero";
        Button::Handicap => "Ventaja";
        Button::Done => "Listo";
        Button::Erase => "Borrar";
        Button::DayBefore => "-1 día";
        Button::NextDay => "+1 día";
        Button::Back => "Volver";
        Button::Leave | Button::Home => "Inicio";
        Button::Quit => "Salir";
        Button::Copy => "Copiar";
        Button::Export => "Exportar";
        Button::Import => "Importar";
        Button::Lessons => "Lecciones";
        Button::Save => "Guardar";
        Button::Edit => "Editar";
        Button::Practise => "Practicar";
        Button::PutAway => "Dejar de usar";
        Button::Print => "Imprimir";
        Button::SavePage => "Guardar como página";
        Button::HandIn => "Entregar";
        Button::Class => "Clase";
        Button::AddFiles => "Añadir archivos";
        Button::SaveCsv => "Guardar como CSV";
        Button::Join => "Unirse";
        Button::Remove => "Quitar";
        Button::Settings => "{}", said(Message::Name(Verb::Settings));
    }

    fn vocabulary(Vocabulary) {
        Vocabulary::Basic => "básico";
        Vocabulary::Everyday => "común";
        Vocabulary::Clean => "amplio";
        Vocabulary::Full => "completo";
    }

    fn finder((bool, bool)) {
        (false, false) => "nadie";
        (true, false) => "tú";
        (false, true) => "rival";
        (true, true) => "ambos";
    }

    fn rules_of(Game) {
        Game::Goblin | Game::Practice => "Adivina mi palabra, letra a letra. Cada fallo se paga.";
        Game::Boggle => "Une letras vecinas, también en diagonal, sin repetir casilla. Las palabras \
            largas valen más.";
        Game::Daily => "Une letras vecinas, también en diagonal. Diez palabras al día hacen racha.";
    }

    fn refusal(Refusal) {
        Refusal::TooShort => "demasiado corta";
        Refusal::AlreadyFound => "ya la tienes";
        Refusal::NotOnTheBoard => "no está en el tablero";
        Refusal::NotInTheDictionary => "no está en el diccionario";
        Refusal::Failed(error) => "{}", solve_error(error);
        Refusal::RoundOver => "demasiado tarde";
        Refusal::Coarse => "aquí no vale";
    }

    fn mistake(Mistake<'_>) {
        Mistake::Unknown(word) => "aquí no existe '{}'; prueba con help", typed(&Alphabet::ENGLISH, word);
        Mistake::Number(name, least, most) => "{name} admite un número de {least} a {most}";
        Mistake::Choice(name, labels) => "{name} puede ser {}", one_of(labels, "o");
        Mistake::Board(error) => "{}", board_error(error);
        Mistake::Start(error) => "{}", start_error(error);
        Mistake::PointList => "scoring admite hasta 32 números de 0 a 65535, como en 100,400,800";
        Mistake::BoardAndRoll => "un tablero dado no admite seed, size, dice ni min-words";
        Mistake::UntimedWithTime => "una ronda sin reloj no admite time";
        Mistake::OwnDice => "dice elige dados ingleses, y este alfabeto tiene los suyos";
        Mistake::PerfectAndFair => "el duende es perfect o fair, pero no las dos cosas";
        Mistake::SeedWithoutFair => "solo un duende fair admite seed";
        Mistake::NothingToSolve => "solve necesita un tablero, como en: solve pers/late/sind";
        Mistake::LineTooLong => "esa línea es demasiado larga";
        Mistake::KeysLost => "se han perdido teclas, así que escribe la línea otra vez";
        Mistake::NoPlay => "en este firmware no cabe la pantalla completa";
        Mistake::Date(_) => "la fecha debe ser un día real, como AAAA-MM-DD";
        Mistake::Name(_) => "un nombre necesita de 1 a 24 letras";
        Mistake::RivalTogether => "al jugar en grupo no hay rival";
        Mistake::SizeTooLong => "ese tamaño no cabe en la pantalla completa";
        Mistake::OneLanguage => "estas palabras están en un solo idioma";
        Mistake::NoRoomForPlayer => "no cabe otro jugador";
        Mistake::NameTaken => "ya hay otro jugador con ese nombre";
        Mistake::NotStored => "no se ha podido guardar";
        Mistake::NotShownHere => "eso no se puede mostrar aquí";
    }

    fn start_error(StartError) {
        StartError::Goblin(error) => "{}", goblin_error(error);
        StartError::Boggle(error) => "{}", solve_error(error);
        StartError::NoGameYet => "aún no has jugado ninguna partida";
        StartError::OtherLanguage(other) => "ese reto está en {}, y esta lista no", language(other);
        StartError::NoDate => "no se sabe qué día es hoy";
        StartError::NoDailyWords => "con esta lista, el tablero del día no tiene palabras";
        StartError::NothingSaved => "no hay ninguna partida a medias";
        StartError::NotRestored => "la partida guardada es de otra lista, o está dañada";
        StartError::BadCode => "el código del reto está mal escrito o incompleto";
        StartError::NewerCode => "el código del reto necesita una versión más reciente";
        StartError::OtherList => "ese reto se hizo con otra lista";
        StartError::AlreadyPlayed => "ya has jugado el tablero de ese reto";
        StartError::BadPlayers => "hacen falta de dos a seis jugadores, con nombres distintos";
        StartError::NotAShortList => "para practicar hace falta una lista de 1 a 256 palabras";
    }

    fn language(Language) {
        Language::English => "inglés";
        Language::Spanish => "español";
        Language::French => "francés";
        Language::German => "alemán";
    }

    fn fault(Fault) {
        Fault::Full => "no queda espacio";
        Fault::Forbidden => "no hay permiso para escribir";
        Fault::Failed => "el almacenamiento ha fallado";
        Fault::LaterRelease => "lo escribió una versión más reciente de Wordhoard";
        Fault::TooManyPlayers => "no cabe otro jugador";
    }

    fn goblin_error(GoblinError) {
        GoblinError::NoWords { letters, repeats } => "la lista no tiene palabras de {}{}",
            count(letters as u32, LETTER), if repeats { "" } else { " sin letras repetidas" };
        GoblinError::NoGuesses => "hay que permitir al menos un fallo";
        GoblinError::GameOver => "la partida ha terminado";
        GoblinError::PoolExhausted => "{}", solve_error(SolveError::PoolExhausted);
    }

    fn solve_error(SolveError) {
        SolveError::Tangled => "una palabra tiene demasiados caminos posibles en este tablero";
        SolveError::TooLargeForBruteForce => "la fuerza bruta admite tableros de hasta 16 casillas";
        SolveError::PoolExhausted => "la memoria está llena";
    }

    fn board_error(BoardError) {
        BoardError::Empty => "un tablero necesita al menos una casilla";
        BoardError::TooLarge => "un tablero tiene como mucho {MAX_CELLS} casillas";
        BoardError::Stray(glyph) => "{} no es una letra de la a a la z", stray(glyph);
        BoardError::Foreign(glyph) => "{} no es una letra del alfabeto de la lista", stray(glyph);
        BoardError::NotSquare(cells) => "{cells} casillas no forman un cuadrado: separa las filas, como en pers/late/sind";
        BoardError::UnevenRow { row, found, expected } =>
            "la fila {row} tiene {}, y no {expected}", count(found as u32, ["casilla", "casillas"]);
        BoardError::NotAsDeclared(size) => "las filas no forman el tablero de {size} que anuncia la primera línea";
        BoardError::BadSize => "el tamaño es filas por columnas, como en 4x5";
        BoardError::BadTile => "una ficha tiene de una a tres letras, como en [ch]";
        BoardError::Gap(row) => "la fila {row} tiene un espacio: escribe un punto por cada hueco";
        BoardError::TooManyKinds(most) => "un tablero tan grande admite como mucho {most} tipos de ficha especial";
    }
}
