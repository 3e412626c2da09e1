//! `logic eval` and `logic reach --json-lines`: one reply for each line, flushed at once.

use std::io::{BufRead, Read, Write};

use lorestone_diagnostics::encoding;
use lorestone_logic::{MAX_FILE_BYTES, MAX_LINE_BYTES};
use serde_json::Value;

use super::print;
use crate::cli::Failure;

const INPUT: &str = "standard input";

pub fn serve(
    answer: impl Fn(u64, &[u8]) -> Value,
    mut input: impl BufRead,
    out: &mut impl Write,
) -> Result<(), Failure> {
    // UTF-16 comes from a redirected file, never from a program that waits for its replies.
    if encoding::is_marked_utf_16(input.fill_buf()?) {
        let bytes = encoding::read_limited(input, 0, MAX_FILE_BYTES)?;
        return answer_lines(answer, encoding::decode(INPUT, &bytes)?.as_bytes(), out);
    }
    answer_lines(answer, input, out)
}

fn answer_lines(
    answer: impl Fn(u64, &[u8]) -> Value,
    mut input: impl BufRead,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut line = Vec::new();
    for number in 1.. {
        line.clear();
        let mut limited = input.by_ref().take(MAX_LINE_BYTES as u64 + 1);
        if limited.read_until(b'\n', &mut line)? == 0 {
            break;
        }
        if line.pop_if(|last| *last == b'\n').is_none() && line.len() > MAX_LINE_BYTES {
            input.skip_until(b'\n')?;
        }
        print::json(&answer(number, &line), out)?;
        out.flush()?;
    }
    Ok(())
}
