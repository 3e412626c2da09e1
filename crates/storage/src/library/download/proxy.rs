//! Which proxy downloads go through. One that is asked for is never passed over in silence.

use lorestone_diagnostics::Diagnostic;
use ureq::Proxy;
use ureq::http::Uri;

const VARIABLES: [&str; 6] = [
    "ALL_PROXY",
    "all_proxy",
    "HTTPS_PROXY",
    "https_proxy",
    "HTTP_PROXY",
    "http_proxy",
];

/// Windows' manual setting, as its registry holds it.
struct WindowsSetting {
    /// `HOST:PORT`, or a list such as `https=HOST:PORT;socks=HOST:PORT`.
    servers: String,
    exceptions: String,
}

/// The environment's proxy, or else the system's.
pub fn for_address(address: &Uri) -> Result<Option<Proxy>, Diagnostic> {
    // A proxy's own loopback is not this machine's.
    if matches!(address.host(), Some("localhost" | "127.0.0.1" | "[::1]")) {
        return Ok(None);
    }
    let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if let Some(name) = VARIABLES.into_iter().find(is_set) {
        let proxy = Proxy::try_from_env().ok_or_else(|| unusable(name));
        return proxy.map(Some);
    }
    WindowsSetting::read().map_or(Ok(None), |setting| setting.for_address(address))
}

fn unusable(setting: &str) -> Diagnostic {
    let cause = "this is not a proxy's address, and nothing is fetched without the proxy";
    Diagnostic::error(setting, cause)
        .with_hint("set `ALL_PROXY` to `http://HOST:PORT` or `socks5h://HOST:PORT`")
}

impl WindowsSetting {
    #[cfg(windows)]
    fn read() -> Option<Self> {
        let key = winreg::RegKey::predef(winreg::enums::HKEY_CURRENT_USER)
            .open_subkey(r"Software\Microsoft\Windows\CurrentVersion\Internet Settings")
            .ok()?;
        let text = |name: &str| key.get_value::<String, _>(name).unwrap_or_default();
        (key.get_value::<u32, _>("ProxyEnable").ok()? != 0).then(|| Self {
            servers: text("ProxyServer"),
            exceptions: text("ProxyOverride"),
        })
    }

    #[cfg(not(windows))]
    fn read() -> Option<Self> {
        None
    }

    /// `ureq` reads only the first form of `servers`.
    fn for_address(&self, address: &Uri) -> Result<Option<Proxy>, Diagnostic> {
        let labelled = |wanted: &str| {
            let mut entries =
                entries(&self.servers).map(|entry| entry.split_once('=').unwrap_or(("", entry)));
            let found = entries.find(|(label, _)| label.eq_ignore_ascii_case(wanted));
            found.map(|(_, server)| server)
        };
        let web = address.scheme_str().and_then(labelled).or(labelled(""));
        // By `socks`, Windows means version 4.
        let (protocol, server) = match (web, labelled("socks")) {
            (Some(server), _) => ("http", server),
            (None, Some(server)) => ("socks4", server),
            (None, None) => return Ok(None),
        };
        let bare = if server.contains("://") {
            Proxy::new(server)
        } else {
            Proxy::new(&format!("{protocol}://{server}"))
        };
        let proxy = bare.and_then(|bare| {
            let builder = Proxy::builder(bare.protocol());
            let builder = builder.host(bare.host()).port(bare.port());
            entries(&self.exceptions)
                .fold(builder, |builder, host| builder.no_proxy(host))
                .build()
        });
        proxy
            .map(Some)
            .map_err(|_| unusable("Windows' proxy setting"))
    }
}

fn entries(list: &str) -> impl Iterator<Item = &str> {
    list.split([';', ' ']).filter(|entry| !entry.is_empty())
}

#[cfg(test)]
mod tests {
    use ureq::ProxyProtocol::{Http, Socks4, Socks5};

    use super::*;

    #[test]
    fn windows_names_one_proxy_or_one_for_each_protocol() {
        let chosen = |servers: &str, exceptions: &str| {
            let address = Uri::from_static("https://books.invalid/");
            let setting = WindowsSetting {
                servers: servers.into(),
                exceptions: exceptions.into(),
            };
            let proxy = setting.for_address(&address).map_err(drop)?;
            let used = proxy.filter(|proxy| !proxy.is_no_proxy(&address));
            Ok::<_, ()>(used.map(|proxy| (proxy.protocol(), proxy.port())))
        };
        for (servers, expected) in [
            ("a:81", Ok(Some((Http, 81)))),
            ("http=a:81;https=b:82;socks=c:83", Ok(Some((Http, 82)))),
            ("http=a:81;socks=c:83", Ok(Some((Socks4, 83)))),
            ("socks5://c:84", Ok(Some((Socks5, 84)))),
            ("ftp=a:81", Ok(None)),
            ("https=socks9://b", Err(())),
        ] {
            assert_eq!(chosen(servers, "<local>"), expected, "{servers}");
        }
        assert_eq!(chosen("a:81", "10.*;*.invalid"), Ok(None));
    }
}
