//! Downloads through a proxy and over TLS. Every server is the test's own, on loopback.
#![cfg(target_os = "linux")]

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use lorestone_testing::samples::checkout;
use lorestone_testing::server::Server;

use crate::support::lorestone;

/// Downloads book 1 with only these variables set. Returns the messages of a failure.
fn download(address: &str, variables: &[(&str, &str)]) -> Result<(), String> {
    let home = tempfile::tempdir().unwrap();
    let mut command = lorestone(home.path());
    command.env_clear().env("LORESTONE_HOME", home.path());
    command.envs(variables.iter().copied());
    command.args(["library", "download", "1", "--accept-licence"]);
    command.args(["--books-url", address, "--rules-url", ""]);
    let done = command.output().unwrap();
    let messages = String::from_utf8(done.stderr).unwrap();
    done.status.success().then_some(()).ok_or(messages)
}

/// Listens on a port of its own, and hands `relay` each caller with a connection to `server`.
fn in_front_of(
    server: &Server,
    relay: impl Fn(TcpStream, TcpStream) -> io::Result<()> + Send + 'static,
) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let behind = server.address.replace("http://", "");
    std::thread::spawn(move || {
        for caller in listener.incoming().flatten() {
            let _ = relay(caller, TcpStream::connect(&behind).unwrap());
        }
    });
    port
}

fn pass_one_request(caller: &mut (impl Read + Write), mut server: TcpStream) -> io::Result<()> {
    let mut request = Vec::new();
    while !request.ends_with(b"\r\n\r\n") {
        request.extend(take(caller, 1)?);
    }
    server.write_all(&request)?;
    server.shutdown(Shutdown::Write)?;
    io::copy(&mut server, caller)?;
    caller.flush()
}

fn take(stream: &mut impl Read, count: u8) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; count.into()];
    stream.read_exact(&mut bytes).map(|()| bytes)
}

/// The server under a spelling of 127.0.0.1 that is not exempt from proxies.
fn as_if_far_away(server: &Server) -> String {
    server.address.replace("127.0.0.1", "127.1")
}

#[test]
fn a_socks_proxy_carries_every_request() {
    let (server, carried) = (Server::serving(checkout()), Arc::new(AtomicUsize::new(0)));
    let count = carried.clone();
    let port = in_front_of(&server, move |mut caller, server| {
        let methods = take(&mut caller, 2)?[1];
        take(&mut caller, methods)?;
        caller.write_all(&[5, 0])?;
        let host_length = take(&mut caller, 5)?[4];
        take(&mut caller, host_length + 2)?;
        caller.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0])?;
        count.fetch_add(1, Ordering::SeqCst);
        pass_one_request(&mut caller, server)
    });
    let proxy = format!("socks5h://127.0.0.1:{port}");
    assert_eq!(
        download(&as_if_far_away(&server), &[("ALL_PROXY", &proxy)]),
        Ok(())
    );
    assert_eq!(carried.load(Ordering::SeqCst), server.requests().len());
}

#[test]
fn a_proxy_that_cannot_be_understood_is_not_bypassed() {
    let server = Server::serving(checkout());
    let outcome = download(
        &as_if_far_away(&server),
        &[("HTTPS_PROXY", "socks9://127.0.0.1")],
    );
    assert!(
        outcome
            .unwrap_err()
            .contains("HTTPS_PROXY: this is not a proxy")
    );
    assert!(server.requests().is_empty());
}

#[test]
fn a_certificate_is_trusted_only_if_the_system_trusts_it() {
    let [own, other] =
        [(); 2].map(|()| rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap());
    #[allow(deprecated, reason = "the program's own provider")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let key = own.signing_key.serialize_der().try_into().unwrap();
    let config = rustls::ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![own.cert.der().clone()], key);
    let (config, server) = (Arc::new(config.unwrap()), Server::serving(checkout()));
    let port = in_front_of(&server, move |caller, server| {
        let session = rustls::ServerConnection::new(config.clone()).unwrap();
        pass_one_request(&mut rustls::StreamOwned::new(session, caller), server)
    });

    let trusting = |certificate: &rcgen::Certificate| {
        let store = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&store, certificate.pem()).unwrap();
        let variable = ("SSL_CERT_FILE", store.path().to_str().unwrap());
        download(&format!("https://127.0.0.1:{port}"), &[variable])
    };
    let refusal = trusting(&other.cert).unwrap_err();
    assert!(
        refusal.contains("trusts the certificates that the system does"),
        "{refusal}"
    );
    assert_eq!(trusting(&own.cert), Ok(()));
}
