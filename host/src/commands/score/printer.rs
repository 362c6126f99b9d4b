//! Prints the threads' results in input order.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    ops::ControlFlow,
    sync::{Condvar, Mutex, PoisonError},
};

use anyhow::Result;
use indicatif::ProgressBar;

use crate::report;

/// Enough that a fast core need not wait for a slow one, and few enough to bound memory.
const PAGES_PER_THREAD: u64 = 4;

/// What one batch has to say.
#[derive(Default)]
pub(super) struct Page {
    pub(super) rows: Vec<u8>,
    pub(super) complaints: Vec<String>,
    pub(super) boards: u64,
}

#[derive(Default)]
struct Queue {
    /// The number of the page to print next.
    next: u64,
    early: BTreeMap<u64, Page>,
    has_failed: bool,
}

pub(super) struct Printer {
    queue: Mutex<Queue>,
    moved_on: Condvar,
    most_early: u64,
    progress: ProgressBar,
}

impl Printer {
    pub(super) fn new(threads: usize) -> Result<Self> {
        Ok(Self {
            queue: Mutex::default(),
            moved_on: Condvar::new(),
            most_early: PAGES_PER_THREAD * threads as u64,
            progress: report::progress_beside_output("Boards: {human_pos}")?,
        })
    }

    /// Takes a page, and prints all whose turn has come. Breaks once output has failed.
    pub(super) fn hand_in(&self, number: u64, page: Page) -> io::Result<ControlFlow<()>> {
        let is_too_early =
            |queue: &mut Queue| !queue.has_failed && number > queue.next + self.most_early;
        let queue = self.queue.lock().unwrap_or_else(PoisonError::into_inner);
        let queue = self.moved_on.wait_while(queue, is_too_early);
        let mut queue = queue.unwrap_or_else(PoisonError::into_inner);
        if queue.has_failed {
            return Ok(ControlFlow::Break(()));
        }
        queue.early.insert(number, page);
        let printed = self.print_ready(&mut queue);
        queue.has_failed = printed.is_err();
        self.moved_on.notify_all();
        printed.map(ControlFlow::Continue)
    }

    fn print_ready(&self, queue: &mut Queue) -> io::Result<()> {
        while let Some(page) = queue.early.remove(&queue.next) {
            io::stdout().write_all(&page.rows)?;
            if !page.complaints.is_empty() {
                self.progress
                    .suspend(|| page.complaints.iter().for_each(report::line));
            }
            self.progress.inc(page.boards);
            queue.next += 1;
        }
        Ok(())
    }
}
