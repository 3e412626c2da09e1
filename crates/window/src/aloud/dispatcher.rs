//! speech-dispatcher, through its protocol SSIP, which needs no C library.

use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use lorestone_storage::VoiceSpeed;

use super::speaker::Speech;

const PATIENCE: Duration = Duration::from_secs(10);

/// The one that the user has named, as for speech-dispatcher's own clients.
pub fn chosen_socket() -> Option<PathBuf> {
    let address = std::env::var("SPEECHD_ADDRESS").ok()?;
    address.strip_prefix("unix_socket:").map(PathBuf::from)
}

/// Speaks until `speeches` is closed.
pub fn serve(speeches: &Receiver<Speech>, socket: Option<PathBuf>) -> io::Result<()> {
    let stream = socket.map_or_else(connect_to_usual, UnixStream::connect)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let mut server = Server(BufReader::new(stream));
    server.ask("SET self CLIENT_NAME user:lorestone:book")?;
    // At the usual priority, each paragraph would cancel the one before.
    server.ask("SET self PRIORITY message")?;
    if server
        .ask("LIST OUTPUT_MODULES")?
        .iter()
        .all(|module| module == "dummy")
    {
        return Err(io::Error::other("speech-dispatcher has no synthesizer"));
    }
    for speech in speeches {
        server.say(&speech)?;
    }
    server.ask("CANCEL self").map(drop)
}

/// The server is started on demand, by whichever client first wants it.
fn connect_to_usual() -> io::Result<UnixStream> {
    let cache = || Some(std::env::home_dir()?.join(".cache"));
    let folder = ["XDG_RUNTIME_DIR", "XDG_CACHE_HOME"]
        .into_iter()
        .find_map(std::env::var_os);
    let folder = folder
        .map(PathBuf::from)
        .or_else(cache)
        .ok_or(io::ErrorKind::NotFound)?;
    let socket = folder.join("speech-dispatcher/speechd.sock");
    UnixStream::connect(&socket).or_else(|_| {
        let mut server = Command::new("speech-dispatcher");
        server
            .args([
                "--spawn",
                "--communication-method",
                "unix_socket",
                "--socket-path",
            ])
            .arg(&socket);
        server
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()?;
        UnixStream::connect(&socket)
    })
}

struct Server(BufReader<UnixStream>);

impl Server {
    fn say(&mut self, speech: &Speech) -> io::Result<()> {
        self.ask("CANCEL self")?;
        let rate = match speech.speed {
            VoiceSpeed::Slow => -30,
            VoiceSpeed::Normal => 0,
            VoiceSpeed::Fast => 35,
        };
        self.ask(&format!("SET self RATE {rate}"))?;
        for line in &speech.lines {
            self.ask(&format!("SET self LANGUAGE {}", line.lang.code()))?;
            self.ask("SPEAK")?;
            // A lone full stop ends the message, so one that begins the text is doubled.
            let escape = if line.text.starts_with('.') { "." } else { "" };
            self.ask(&format!("{escape}{}\r\n.", line.text))?;
        }
        Ok(())
    }

    /// Returns the lines of the reply, but for its last.
    fn ask(&mut self, request: &str) -> io::Result<Vec<String>> {
        self.0
            .get_mut()
            .write_all(format!("{request}\r\n").as_bytes())?;
        let mut data = Vec::new();
        for line in (&mut self.0).lines() {
            let line = line?;
            match line.get(3..).and_then(|rest| rest.strip_prefix('-')) {
                Some(datum) => data.push(datum.to_owned()),
                None if line.starts_with('2') => return Ok(data),
                None => return Err(io::Error::other(line)),
            }
        }
        Err(io::ErrorKind::UnexpectedEof.into())
    }
}
