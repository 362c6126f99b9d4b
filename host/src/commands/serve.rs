use std::{
    io::Write,
    net::SocketAddr,
    process::ExitCode,
    sync::mpsc::{Receiver, Sender, channel},
    thread,
    time::Duration,
};

use anstream::AutoStream;
use anyhow::Result;
use clap::Args;
use wordhoard_core::{
    commands::Mistake,
    play::{LessonKit, Party, Wordhoard},
};
use wordhoard_party::{Server, Tongues};
use wordhoard_wire::qr_in_blocks;

use super::boggle::Boggle;
use crate::{
    kit::{BuiltIn, with_kit},
    locale::{MessagesArgs, system_language},
    options::{Chiefly, seed_or_random},
    output::{print, write_json},
    report::{self, usage_error},
    results::{Marked, Missed, Player, Results},
    terminal::INTERRUPTED,
};

/// How long Ctrl-C waits for a round that has yet to be printed.
const LAST_PRINT: Duration = Duration::from_secs(2);
/// White on black, whatever the terminal's own colours are.
const QR_COLOURS: [&str; 2] = ["\x1b[97;40m", "\x1b[0m"];

#[derive(Args)]
#[command(
    about = "Have a family or a class play one board at once, on their own phones",
    mut_arg("rival", |rival| rival.hide(true)),
    override_usage = "wordhoard serve [DICT] [SEED or BOARD] [OPTIONS]",
    after_help = "Examples:\n  wordhoard serve\n  wordhoard serve --time 120 --vocabulary basic\n  wordhoard serve spellings.txt --keep-shared"
)]
pub(crate) struct Serve {
    /// Where to listen. Port 0 takes a free one [default: loopback and the private address, port 8642]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,
    /// Let a word score for every player who has it, instead of for none
    #[arg(long)]
    keep_shared: bool,
    /// Print each round as a line of JSON, as `judge --json` does
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    round: Boggle,
    #[command(flatten)]
    messages: MessagesArgs,
}

impl Serve {
    pub(crate) fn run(mut self) -> Result<ExitCode> {
        self.round.source.chiefly = Some(Chiefly::Lesson(""));
        let options = self.round.options()?;
        if options.rival.is_some() {
            return Err(usage_error(Mistake::RivalTogether));
        }
        let source = &mut self.round.source;
        // As for a newcomer to `play`. A board was read in English letters.
        if source.is_built_in() && options.board.is_none() {
            source.reading.language.get_or_insert(system_language());
        }
        let source = &self.round.source;
        let (list, lesson) = source.load_for_play(true)?;
        let server = Server::bind(self.listen)?;
        let tongues = Tongues {
            chosen: self.messages.chosen(),
            fallback: system_language(),
        };
        let (rounds, printed) = printer(self.json);
        with_kit(list, Some(self.round.engine), |kit| {
            let (languages, mut kit) = (BuiltIn::new(kit), kit);
            if source.is_built_in() {
                kit.languages = Some(&languages);
                kit.language = kit.alphabet.language();
            }
            let lesson = lesson.map(|lesson| LessonKit::new(lesson, kit));
            let mut game = Wordhoard::new(kit, seed_or_random(options.seed)?);
            game.take_lesson(lesson.as_ref());
            let mut party = Party::new(game, options);
            party.keeps_shared = self.keep_shared;
            let on_judged =
                &mut |party: &Party<'_>| _ = results_of(party).map(|it| rounds.send(it));
            server.run(party, tongues, |server| self.announce(server), on_judged)
        })?;
        drop(rounds);
        printed.recv_timeout(LAST_PRINT).unwrap_or(Ok(()))?;
        Ok(ExitCode::from(INTERRUPTED))
    }

    fn announce(&self, server: &Server) -> Result<()> {
        let mut out: Box<dyn Write> = match self.json {
            true => Box::new(AutoStream::auto(std::io::stderr())),
            false => Box::new(AutoStream::auto(std::io::stdout())),
        };
        let [on, off] = QR_COLOURS;
        for line in qr_in_blocks(&server.join_address) {
            writeln!(out, "{on}{line}{off}")?;
        }
        writeln!(out, "Screen: {}", server.screen_address)?;
        writeln!(out, "Join: {}", server.join_address)?;

        let listening = Vec::from_iter(server.listening.iter().map(ToString::to_string));
        report::line(format_args!(
            "Listening on {}. Open the screen's address in a browser. Ctrl-C ends the party.",
            listening.join(" and ")
        ));
        if server.listening.iter().all(|it| it.ip().is_loopback()) {
            report::remark(
                "only this machine can join. For phones, connect it to their Wi-Fi, or give --listen its address there",
            );
        }
        for other in &server.passed_over {
            let port = server.listening[0].port();
            report::remark(format_args!(
                "if the phones are on another network, try --listen {other}:{port}"
            ));
        }
        Ok(())
    }
}

fn results_of(party: &Party<'_>) -> Option<Results> {
    let (round, alphabet) = (party.boggle()?.round(), party.kit().alphabet);
    let mark = |(word, verdict)| Marked::new(alphabet.text(word).to_string(), verdict);
    let players = party.guests().iter().map(|guest| {
        let words = party.verdicts(guest).map(mark);
        Player::new(guest.name().to_string(), words.collect())
    });
    let missed = party.best_missed().map(|word| Missed {
        word: alphabet.text(word).to_string(),
        points: round.rules().points(word.len()),
    });
    let board = round.board().shown_in(alphabet).to_string();
    Some(Results::new(board, players.collect(), missed.collect()))
}

/// Prints on a thread, so that a reader who is slow or gone holds up no round. The second channel
/// says how it went, once the first is dropped.
fn printer(is_json: bool) -> (Sender<Results>, Receiver<Result<()>>) {
    let ((rounds, queue), (finish, outcome)) = (channel::<Results>(), channel());
    let write = move |(round, results): (u32, Results)| {
        print(|out| {
            if is_json {
                return Ok(write_json(out, &results)?);
            }
            writeln!(out, "\nRound {round}: {}", results.board)?;
            results.write_summary(out)
        })
    };
    thread::spawn(move || finish.send((1..).zip(queue).try_for_each(write)));
    (rounds, outcome)
}
