//! The goblin's three sample runs, which he must repeat byte for byte.

/// The word list of the runs, from the workspace's folder.
pub(crate) const SAMPLE_LIST: &str = "tests/samples/mini.txt";

/// One game.
pub(crate) struct SampleRun {
    /// What follows `goblin`.
    pub(crate) arguments: &'static str,
    /// What the player types.
    pub(crate) keys: &'static str,
    /// What the terminal shows.
    pub(crate) transcript: &'static str,
}

/// The runs.
pub(crate) const SAMPLE_RUNS: [SampleRun; 3] = [
    SampleRun {
        arguments: "6 2",
        keys: "l\rp\rn\r",
        transcript: include_str!("../../samples/lost.txt"),
    },
    SampleRun {
        arguments: "6 2 debug",
        keys: "l\rp\rn\r",
        transcript: include_str!("../../samples/debug.txt"),
    },
    SampleRun {
        arguments: "6 10",
        keys: "p\ra\re\re\rt\rc\rt\rbanana\r\rl\rm\r8\rr\r",
        transcript: include_str!("../../samples/won.txt"),
    },
];
