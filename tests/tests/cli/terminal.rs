//! The terminal is given back as it was found, and keys do not stray.

use std::{os::unix::process::CommandExt, process::Command};

use nix::{
    sys::signal::{Signal, kill, killpg},
    unistd::{Pid, getpgid},
};

use crate::harness::{Link, Scratch, binary, on_terminal};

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
