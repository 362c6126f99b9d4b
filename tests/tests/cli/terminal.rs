//! The terminal is given back as it was found, and keys do not stray.

use std::{
    io::{BufRead, BufReader},
    os::unix::process::{CommandExt, ExitStatusExt},
    process::Command,
};

use nix::{
    fcntl::{OFlag, open},
    pty::{grantpt, posix_openpt, ptsname_r, unlockpt},
    sys::signal::{Signal, kill, killpg},
    sys::stat::Mode,
    unistd::{Pid, getpgid},
};

use crate::harness::{Link, Scratch, binary, on_terminal, wordhoard};

const ENTER: &str = "\x1b[?1049h";
const LEAVE: &str = "\x1b[?1049l";

/// A script that runs the command, and then reads a line as a shell would.
struct Shell {
    link: Link,
    game: Pid,
    settings: String,
    _home: Scratch,
}

impl Shell {
    fn run(arguments: &str) -> Self {
        let script = format!(
            r#"trap : QUIT; ulimit -c 0; stty -g
            sh -c 'echo $$; exec "$0" {arguments}' "$0"
            echo "status $?"; stty -g; read line; echo "got $line.""#
        );
        let (mut command, home) = (Command::new("sh"), Scratch::default());
        command
            .args(["-c", &script])
            .arg(binary())
            .process_group(0)
            .env("TERM", "xterm");
        command.envs(["XDG_DATA_HOME", "HOME"].map(|name| (name, home.path(""))));
        let mut link = on_terminal(&mut command);
        let settings = link.until("\n");
        let game = Pid::from_raw(link.until("\n").trim().parse().unwrap());
        Self {
            link,
            game,
            settings,
            _home: home,
        }
    }

    /// The exit status, having checked the terminal's settings.
    fn status(&mut self) -> i32 {
        self.link.until("status ");
        let status = self.link.until("\n").trim().parse().unwrap();
        assert_eq!(self.link.until("\n"), self.settings);
        status
    }
}

#[test]
fn signals_give_the_terminal_back() {
    for signal in [
        Signal::SIGINT,
        Signal::SIGTERM,
        Signal::SIGHUP,
        Signal::SIGQUIT,
    ] {
        let mut shell = Shell::run("play");
        shell.link.until("Goblin");
        kill(shell.game, signal).unwrap();
        shell.link.until(LEAVE);
        assert_eq!(shell.status(), 128 + signal as i32);
    }
}

#[test]
fn keys_that_leave_give_it_back() {
    for (key, status) in [("q", 0), ("\x03", 130), ("\x1c", 131)] {
        let mut shell = Shell::run("play");
        shell.link.until("Goblin");
        shell.link.ask(key, LEAVE);
        assert_eq!(shell.status(), status);
    }
}

#[test]
fn ctrl_z_stops_and_the_game_comes_back_as_it_was() {
    let mut shell = Shell::run("play boggle qi/te");
    shell.link.until("Type or drag");
    shell.link.ask("\x1a", LEAVE);
    let group = getpgid(Some(shell.game)).unwrap();
    // It gives the terminal back just before it stops.
    let state = || {
        Command::new("ps")
            .args(["-o", "stat=", "-p", &shell.game.to_string()])
            .output()
            .unwrap()
            .stdout
    };
    assert!(
        (0..2000).any(|_| state().trim_ascii().starts_with(b"T")),
        "it never stopped"
    );
    killpg(group, Signal::SIGCONT).unwrap();
    shell.link.until(ENTER);
    shell.link.ask("quite ", "+2");
    shell.link.send("\x03");
    assert_eq!(shell.status(), 130);
}

/// Runs `script` in a shell with job control, where the array `game` is the command for a round.
fn with_jobs(script: &str) -> Link {
    let script = format!(
        r#"set -m; game=("$0" boggle qi/te)
        stopped() {{ until [[ $(ps -o stat= -p $1) == T* ]]; do sleep 0.02; done; }}
        ended() {{ while [[ $(ps -o stat= -p $1) == [^Z]* ]]; do sleep 0.02; done; }}
        {script}"#
    );
    let mut command = Command::new("setsid");
    on_terminal(
        command
            .args(["--ctty", "bash", "-c", &script])
            .arg(binary()),
    )
}

#[test]
fn a_stopped_game_can_be_killed() {
    let kill = "kill %1; ended $pid; echo gone";
    for then in ["", "bg; stopped $pid;"] {
        let mut shell = with_jobs(&format!(r#""${{game[@]}}"; pid=$(jobs -p); {then} {kill}"#));
        shell.until("score 0> ");
        shell.ask("\x1a", "gone");
    }
    with_jobs(&format!(r#""${{game[@]}}" & pid=$!; stopped $pid; {kill}"#)).until("gone");
}

#[test]
fn a_game_sent_to_the_background_leaves_the_shell_its_keys() {
    let mut shell = with_jobs(
        r#""${game[@]}"; bg; echo ready; read line; stopped $(jobs -p); echo "got $line."; fg"#,
    );
    shell.until("score 0> ");
    shell.ask("\x1a", "ready");
    shell.ask("keys\r", "got keys.");
    shell.until("score 0> ");
    shell.ask("quite\r", "+2");
    shell.send("\x03");
    assert_eq!(shell.wait().code(), Some(130));
}

#[test]
fn a_hang_up_ends_it_as_the_signal_does_even_if_none_comes() {
    for arguments in [&["boggle", "qi/te"][..], &["judge", "qi/te"], &[]] {
        // No child may hold the near end open.
        let flags = OFlag::O_RDWR | OFlag::O_NOCTTY | OFlag::O_CLOEXEC;
        let near = posix_openpt(flags).unwrap();
        grantpt(&near).and_then(|()| unlockpt(&near)).unwrap();
        let name = ptsname_r(&near).unwrap();
        let far = || open(&*name, flags, Mode::empty()).unwrap();
        let mut command = wordhoard(arguments);
        command.stdin(far()).stdout(far()).stderr(far());
        let mut child = command.spawn().unwrap();
        BufReader::new(near).read_line(&mut String::new()).unwrap();
        let status = child.wait().unwrap();
        assert_eq!(
            status.signal(),
            Some(Signal::SIGHUP as i32),
            "{arguments:?}"
        );
    }
}

#[test]
fn a_word_typed_after_the_buzzer_misses_the_shell() {
    let mut shell = Shell::run("boggle qi/te --time 1");
    shell.link.until("Time's up");
    shell.link.send("yes\r");
    assert_eq!(shell.status(), 0);
    assert!(shell.link.ask("later\r", ".").ends_with("got later."));
}

#[test]
fn ctrl_c_does_not_wait_for_slow_moves() {
    // Left to finish, these hints would take minutes.
    let mut shell = Shell::run("goblin 3 20 --repeats");
    shell.link.until("letter\": ");
    shell.link.send("/hint\r".repeat(200) + "\x03");
    assert_eq!(shell.status(), 130);
}

#[test]
fn play_keeps_to_lines_when_asked() {
    let mut shell = Shell::run("play boggle qi/te --lines");
    assert!(!shell.link.until("score 0> ").contains(ENTER));
    shell.link.ask("\r", "Rival: ");
    assert_eq!(shell.status(), 0);
}
