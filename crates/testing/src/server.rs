//! A web server on loopback that misbehaves on request.

use std::collections::{BTreeMap, VecDeque};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

#[derive(Clone, Debug)]
pub enum Fault {
    /// Sends half of the file and then nothing.
    Stall,
    /// Sends half of the file and hangs up.
    Truncate,
    /// The same, without having announced a length.
    TruncateQuietly,
    Redirect(&'static str),
    Status(u16),
    RetryAfter(&'static str),
    WebPage,
}

#[derive(Default)]
struct Site {
    files: BTreeMap<String, Vec<u8>>,
    faults: BTreeMap<String, VecDeque<Fault>>,
    requests: Vec<String>,
}

pub struct Server {
    pub address: String,
    site: Arc<Mutex<Site>>,
}

impl Server {
    pub fn serving(files: Vec<(String, Vec<u8>)>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let site = Arc::new(Mutex::new(Site {
            files: files.into_iter().collect(),
            ..Site::default()
        }));
        let shared = site.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let site = shared.clone();
                std::thread::spawn(move || answer(&stream, &site));
            }
        });
        Self { address, site }
    }

    /// The next `times` requests for this path meet the fault.
    pub fn fail(&self, path: &str, fault: Fault, times: usize) {
        self.site
            .lock()
            .unwrap()
            .faults
            .insert(path.to_owned(), vec![fault; times].into());
    }

    /// The paths asked for since the last call.
    pub fn requests(&self) -> Vec<String> {
        std::mem::take(&mut self.site.lock().unwrap().requests)
    }
}

fn answer(mut stream: &TcpStream, site: &Mutex<Site>) -> std::io::Result<()> {
    let lines = BufReader::new(stream).lines().map_while(Result::ok);
    let request: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let path = request
        .first()
        .and_then(|line| line.split(' ').nth(1))
        .unwrap_or("/")[1..]
        .to_owned();
    let (file, fault) = {
        let mut site = site.lock().unwrap();
        site.requests.push(path.clone());
        (
            site.files.get(&path).cloned(),
            site.faults.get_mut(&path).and_then(VecDeque::pop_front),
        )
    };
    let (status, header, body) = match (&fault, file) {
        (Some(Fault::Redirect(to)), _) => (302, format!("Location: /{to}\r\n"), Vec::new()),
        (Some(Fault::Status(status)), _) => (*status, String::new(), Vec::new()),
        (Some(Fault::RetryAfter(wait)), _) => (429, format!("Retry-After: {wait}\r\n"), Vec::new()),
        (Some(Fault::WebPage), _) => (
            200,
            String::new(),
            b"<!DOCTYPE html><html><p>Sorry</html>".to_vec(),
        ),
        (_, Some(file)) => (200, String::new(), file),
        (_, None) => (404, String::new(), Vec::new()),
    };
    let length = match fault {
        Some(Fault::TruncateQuietly) => String::new(),
        _ => format!("Content-Length: {}\r\n", body.len()),
    };
    let head = format!("HTTP/1.1 {status} X\r\nConnection: close\r\n{header}{length}\r\n");
    let is_cut = matches!(
        fault,
        Some(Fault::Stall | Fault::Truncate | Fault::TruncateQuietly)
    );
    stream.write_all(
        &[
            head.as_bytes(),
            &body[..body.len() / if is_cut { 2 } else { 1 }],
        ]
        .concat(),
    )?;
    if matches!(fault, Some(Fault::Stall)) {
        stream.read_to_end(&mut Vec::new())?;
    }
    Ok(())
}
