//! `logic eval`: one reply for each line, flushed at once.

use std::io::{BufRead, Read, Write};

use lorestone_diagnostics::encoding;
use lorestone_logic::{Data, MAX_FILE_BYTES, MAX_LINE_BYTES, answer_line};

use super::print;
use crate::cli::Failure;

const INPUT: &str = "standard input";

pub fn serve(data: &Data, mut input: impl BufRead, out: &mut impl Write) -> Result<(), Failure> {
    // UTF-16 comes from a redirected file, never from a program that waits for its replies.
    if encoding::is_marked_utf_16(input.fill_buf()?) {
        let bytes = encoding::read_limited(input, 0, MAX_FILE_BYTES)?;
        return answer_lines(data, encoding::decode(INPUT, &bytes)?.as_bytes(), out);
    }
    answer_lines(data, input, out)
}

fn answer_lines(data: &Data, mut input: impl BufRead, out: &mut impl Write) -> Result<(), Failure> {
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
        print::json(&answer_line(data, number, &line), out)?;
        out.flush()?;
    }
    Ok(())
}
