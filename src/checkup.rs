//! The findings of `dragonpost doctor`, printed as they are made.

use std::fmt::Display;

use crate::output::say;

#[derive(Default)]
pub struct Checkup {
    failures: usize,
}

impl Checkup {
    pub fn pass(&mut self, subject: &str, finding: impl Display) {
        say!("ok    {subject}: {finding}");
    }

    pub fn fail(&mut self, subject: &str, finding: impl Display, remedy: &str) {
        self.failures += 1;
        say!("FAIL  {subject}: {finding}");
        remedy.lines().for_each(|line| say!("      {line}"));
    }

    pub fn finish(self) -> anyhow::Result<()> {
        anyhow::ensure!(self.failures == 0, "{} of the checks failed", self.failures);
        say!("Every check passed.");
        Ok(())
    }
}
