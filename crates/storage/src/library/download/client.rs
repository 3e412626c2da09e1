//! Fetching files over HTTP: with time-outs, polite retries, and a quick answer to Cancel.

use std::collections::BTreeSet;
use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use lorestone_diagnostics::Diagnostic;
use lorestone_diagnostics::encoding::{MAX_TEXT_BYTES, read_limited};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use ureq::http::Uri;
use ureq::tls::{RootCerts, TlsConfig};

use super::proxy;
use crate::library::{Task, locked};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'-')
    .remove(b'.')
    .remove(b'_');
const ATTEMPTS: u32 = 3;
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
const LONGEST_TRANSFER: Duration = Duration::from_secs(600);
const GLANCE: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug)]
pub struct Patience {
    /// How long a server may send nothing.
    pub silence: Duration,
    /// The pause before the first retry. It doubles for the next.
    pub pause: Duration,
}

impl Default for Patience {
    fn default() -> Self {
        Self {
            silence: Duration::from_secs(15),
            pause: Duration::from_secs(1),
        }
    }
}

#[derive(Debug)]
pub enum Miss {
    /// The server has no such file.
    Absent,
    /// The server answered with an error.
    Refused(u16),
    /// The system does not trust its certificate.
    Untrusted(String),
    /// No whole answer came.
    Broken(String),
    Cancelled,
}

impl Miss {
    /// A refusal that waiting will not lift.
    pub fn is_forbidden(&self) -> bool {
        matches!(self, Self::Refused(status) if !is_passing(*status))
    }

    pub fn at(&self, address: &str) -> Diagnostic {
        match self {
            Self::Absent => Diagnostic::error(address, "the server has no such file (404)")
                .with_hint("the file may have moved; the download addresses are settings"),
            Self::Refused(status) if is_passing(*status) => {
                Diagnostic::error(address, format!("the server answered with error {status}"))
                    .with_hint("try again later; what has arrived is kept")
            }
            Self::Refused(407) => Diagnostic::error(address, "the proxy asks for a password (407)")
                .with_hint("put it in the proxy's address, as `http://USER:PASSWORD@HOST:PORT`"),
            Self::Refused(status) => {
                Diagnostic::error(address, format!("the server refuses to give this file ({status})"))
                    .with_hint("waiting will not help: use another address, or get the files with a browser and add them from disk")
            }
            Self::Untrusted(cause) => {
                Diagnostic::error(address, format!("no secure connection could be made: {cause}"))
                    .with_hint("Lorestone trusts the certificates that the system does; check those, and the clock")
            }
            Self::Broken(cause) => {
                Diagnostic::error(address, format!("the download failed: {cause}"))
                    .with_hint("check the connection and try again; what has arrived is kept")
            }
            Self::Cancelled => Diagnostic::warning(address, "the download was cancelled"),
        }
    }
}

/// One server, and the folder on it that paths start from.
pub struct Client {
    base: String,
    agent: ureq::Agent,
    patience: Patience,
    task: Task,
    /// A pause that one request earns holds for all of them.
    resume_at: Mutex<Instant>,
    absent: Mutex<BTreeSet<String>>,
    /// Requests in a row that failed at every attempt.
    failures: Mutex<u32>,
}

enum Answer {
    Body(Vec<u8>),
    Status(u16, Option<Duration>),
}

impl Client {
    pub fn new(base: &str, patience: Patience, task: &Task) -> Result<Self, Diagnostic> {
        let base = format!("{}/", base.trim().trim_end_matches('/'));
        let address = base
            .parse::<Uri>()
            .ok()
            .filter(|address| matches!(address.scheme_str(), Some("http" | "https")));
        let address = address
            .ok_or_else(|| Diagnostic::error(&base, "this is not an http or https address"))?;
        #[allow(
            deprecated,
            reason = "ring needs only a C compiler, and all that is fetched is public"
        )]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let config = ureq::Agent::config_builder()
            .proxy(proxy::for_address(&address)?)
            .user_agent(concat!("Lorestone/", env!("CARGO_PKG_VERSION")))
            .tls_config(
                TlsConfig::builder()
                    .root_certs(RootCerts::PlatformVerifier)
                    .unversioned_rustls_crypto_provider(provider)
                    .build(),
            )
            .https_only(address.scheme_str() == Some("https"))
            .http_status_as_error(false)
            .max_redirects(5)
            .timeout_resolve(Some(patience.silence))
            .timeout_connect(Some(patience.silence))
            .timeout_per_read(Some(patience.silence))
            .timeout_global(Some(LONGEST_TRANSFER));
        Ok(Self {
            base,
            agent: config.build().new_agent(),
            patience,
            task: task.clone(),
            resume_at: Mutex::new(Instant::now()),
            absent: Mutex::default(),
            failures: Mutex::default(),
        })
    }

    pub fn address(&self, path: &str) -> String {
        format!("{}{}", self.base, utf8_percent_encode(path, ESCAPED))
    }

    /// Whether the server has failed so often that asking for more would only burden it.
    pub fn is_down(&self) -> bool {
        *locked(&self.failures) >= ATTEMPTS
    }

    pub fn get(&self, path: &str) -> Result<Vec<u8>, Miss> {
        let outcome = self.get_optional(path);
        if outcome.as_ref().is_err_and(Miss::is_forbidden) {
            *locked(&self.failures) += 1;
        }
        outcome
    }

    /// For a file that a server in good health may refuse.
    pub fn get_optional(&self, path: &str) -> Result<Vec<u8>, Miss> {
        if locked(&self.absent).contains(path) {
            return Err(Miss::Absent);
        }
        let outcome = self.get_with_retries(&self.address(path));
        let mut failures = locked(&self.failures);
        match &outcome {
            Err(Miss::Absent) => drop(locked(&self.absent).insert(path.to_owned())),
            Err(miss) if miss.is_forbidden() => {}
            Err(Miss::Refused(_) | Miss::Untrusted(_) | Miss::Broken(_)) => *failures += 1,
            Ok(bytes) => {
                *failures = 0;
                self.task
                    .update(|progress| progress.bytes += bytes.len() as u64);
            }
            Err(Miss::Cancelled) => {}
        }
        outcome
    }

    fn get_with_retries(&self, address: &str) -> Result<Vec<u8>, Miss> {
        let mut attempt = 0;
        loop {
            let (miss, asked) = match self.request(address)? {
                Ok(Answer::Body(bytes)) => return Ok(bytes),
                Ok(Answer::Status(404 | 410, _)) => return Err(Miss::Absent),
                Ok(Answer::Status(status, asked)) if is_passing(status) => {
                    (Miss::Refused(status), asked)
                }
                Ok(Answer::Status(status, _)) => return Err(Miss::Refused(status)),
                Err(error) if is_untrusted(&error) => return Err(Miss::Untrusted(cause(&error))),
                Err(error) if is_final(&error) => return Err(self.broken(&error)),
                Err(error) => (self.broken(&error), None),
            };
            let pause = asked
                .unwrap_or_default()
                .max(self.patience.pause * (1 << attempt));
            attempt += 1;
            if pause > LONGEST_PAUSE {
                *locked(&self.failures) = ATTEMPTS;
            }
            if attempt == ATTEMPTS || pause > LONGEST_PAUSE {
                return Err(miss);
            }
            let mut resume_at = locked(&self.resume_at);
            *resume_at = (*resume_at).max(Instant::now() + pause);
        }
    }

    /// Names the proxy, which may be what is at fault.
    fn broken(&self, error: &ureq::Error) -> Miss {
        let is_used = |proxy: &&ureq::Proxy| {
            self.base
                .parse()
                .is_ok_and(|base| !proxy.is_no_proxy(&base))
        };
        let proxy = self.agent.config().proxy().filter(is_used);
        let route =
            proxy.map(|proxy| format!(", through the proxy {}:{}", proxy.host(), proxy.port()));
        Miss::Broken(cause(error) + &route.unwrap_or_default())
    }

    /// The request runs on a thread of its own, so that Cancel need not wait for a stalled server.
    fn request(&self, address: &str) -> Result<Result<Answer, ureq::Error>, Miss> {
        while Instant::now() < *locked(&self.resume_at) && !self.task.is_cancelled() {
            std::thread::sleep(GLANCE.min(self.patience.pause));
        }
        if self.task.is_cancelled() {
            return Err(Miss::Cancelled);
        }
        let (agent, address) = (self.agent.clone(), address.to_owned());
        let (sender, receiver) = mpsc::channel();
        let work = move || drop(sender.send(ask(&agent, &address)));
        std::thread::Builder::new()
            .spawn(work)
            .map_err(|error| Miss::Broken(error.to_string()))?;
        loop {
            match receiver.recv_timeout(GLANCE) {
                Ok(answer) => return Ok(answer),
                Err(_) if self.task.is_cancelled() => return Err(Miss::Cancelled),
                Err(RecvTimeoutError::Timeout) => {}
                Err(error) => return Err(Miss::Broken(error.to_string())),
            }
        }
    }
}

fn ask(agent: &ureq::Agent, address: &str) -> Result<Answer, ureq::Error> {
    let response = agent.get(address).call()?;
    if response.status() != 200 {
        let wait = response
            .headers()
            .get("retry-after")
            .and_then(|value| value.to_str().ok());
        let wait = wait.and_then(retry_after);
        return Ok(Answer::Status(response.status().as_u16(), wait));
    }
    let body = response.into_body();
    let announced = body.content_length().unwrap_or(0);
    Ok(Answer::Body(read_limited(
        body.into_reader(),
        announced,
        MAX_TEXT_BYTES,
    )?))
}

/// The header holds seconds or a date.
fn retry_after(value: &str) -> Option<Duration> {
    value
        .trim()
        .parse()
        .ok()
        .map(Duration::from_secs)
        .or_else(|| {
            let then = jiff::fmt::rfc2822::parse(value).ok()?.timestamp();
            then.duration_since(jiff::Timestamp::now()).try_into().ok()
        })
}

fn is_passing(status: u16) -> bool {
    matches!(status, 408 | 429 | 500..)
}

fn is_untrusted(error: &ureq::Error) -> bool {
    match error {
        ureq::Error::Rustls(_) => true,
        ureq::Error::Io(error) => {
            let inner = error.get_ref().and_then(|inner| inner.downcast_ref());
            matches!(inner, Some(rustls::Error::InvalidCertificate(_)))
        }
        _ => false,
    }
}

/// Whether a second attempt would meet the same end.
fn is_final(error: &ureq::Error) -> bool {
    match error {
        ureq::Error::Io(error) => error.kind() == io::ErrorKind::FileTooLarge,
        ureq::Error::TooManyRedirects
        | ureq::Error::RequireHttpsOnly(_)
        | ureq::Error::BadUri(_) => true,
        _ => false,
    }
}

fn cause(error: &ureq::Error) -> String {
    match error {
        ureq::Error::Timeout(_) => "the server stopped answering".to_owned(),
        ureq::Error::Io(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
            "the connection closed before the file ended".to_owned()
        }
        ureq::Error::Io(error) => error.to_string(),
        other => other.to_string(),
    }
}
