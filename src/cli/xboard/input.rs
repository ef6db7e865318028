//! Standard input, read apart from the search so that a command can cut that short.

use std::io::BufRead;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

/// How long a search goes on after `quit`, so that a script which sends all its lines at once gets its short searches.
const QUIT_GRACE: Duration = Duration::from_millis(200);

#[derive(Clone, Default)]
pub(super) struct Flags {
    /// Set by `?` and `quit`, to end the search for a move.
    pub move_now: Arc<AtomicBool>,
    /// Set by any command but a request for status, to end an analysis.
    pub has_news: Arc<AtomicBool>,
}

/// The lines up to `quit` or the end.
pub(super) fn listen(flags: Flags) -> mpsc::Receiver<String> {
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || {
        for line in std::io::stdin().lock().split(b'\n').map_while(Result::ok) {
            let line = String::from_utf8_lossy(&line).trim().to_owned();
            if line == "quit" {
                std::thread::sleep(QUIT_GRACE);
                flags.move_now.store(true, Ordering::Relaxed);
                break;
            } else if line != "." {
                flags.move_now.fetch_or(line == "?", Ordering::Relaxed);
                _ = sender.send(line);
                flags.has_news.store(true, Ordering::SeqCst);
            }
        }
        drop(sender);
        flags.has_news.store(true, Ordering::SeqCst);
    });
    lines
}
