//! `play --json`: a JSON command a line in, a JSON reply a line out.

mod chart;
mod hero;
mod journal;
mod lone_wolf;
mod reply;
mod request;
mod session;
#[cfg(test)]
mod tests;
mod view;

use std::io::{self, BufRead, Read, Write};

pub use session::Session;

use reply::Fault;

const MAX_LINE_BYTES: u64 = 1 << 20;

/// Answers every line, however bad, until the input ends.
pub fn serve(
    mut session: Session,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let mut line = Vec::new();
    loop {
        line.clear();
        if input
            .by_ref()
            .take(MAX_LINE_BYTES + 1)
            .read_until(b'\n', &mut line)?
            == 0
        {
            return Ok(());
        }
        let outcome = if line.len() as u64 > MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(Fault::new(
                "lineTooLong",
                "the line is longer than the limit of 1 MB",
            ))
        } else {
            request::parse(&line).and_then(|(request, luck)| session.carry_out(request, luck))
        };
        output.write_all(&session.reply(outcome).line()?)?;
        output.flush()?;
    }
}
