//! The goblin's three sample runs, which he must repeat byte for byte.

/// The word list of the runs, from the workspace's folder.
pub const SAMPLE_LIST: &str = "tests/samples/mini.txt";

/// One game.
pub struct SampleRun {
    /// What follows `goblin`.
    pub arguments: &'static str,
    /// What the player types.
    pub keys: &'static str,
    /// What the terminal shows.
    pub transcript: &'static str,
}

/// The runs.
pub const SAMPLE_RUNS: [SampleRun; 3] = [
    SampleRun {
        arguments: "6 2",
        keys: "l\rp\rn\r",
        transcript: include_str!("../samples/lost.txt"),
    },
    SampleRun {
        arguments: "6 2 debug",
        keys: "l\rp\rn\r",
        transcript: include_str!("../samples/debug.txt"),
    },
    SampleRun {
        arguments: "6 10",
        keys: "p\ra\re\re\rt\rc\rt\rbanana\r\rl\rm\r8\rr\r",
        transcript: include_str!("../samples/won.txt"),
    },
];
