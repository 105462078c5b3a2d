//! The game in a browser while its pack is being edited. It is served from memory, to this machine alone.

mod version;

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use dossier_content::Project;
use dossier_render::Studio;
use dossier_schema::Severity;
use dossier_validator::Checked;
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};
use tiny_http::{Header, Request, Response, Server};

use crate::ExportError;
use crate::bundle::{Files, site};
use version::Version;

/// A browser keeps its saves by port, so the first of these that is free is taken.
const USUAL_PORTS: std::ops::Range<u16> = 7878..7898;
/// Drawing a face must not hold up the page's question about edits.
const THREADS: usize = 3;

/// It serves until it is dropped.
pub struct GameServer {
    server: Arc<Server>,
    site: Arc<Site>,
}

struct Site {
    port: u16,
    /// What no edit changes.
    files: Files,
    /// What the page is to play in place of its title screen, or null.
    start: Value,
    latest: Mutex<Latest>,
}

struct Latest {
    /// The last that had no errors.
    version: Arc<Version>,
    /// How many errors the pack has now.
    errors: usize,
}

impl GameServer {
    /// With no `port`, it finds a free one. `start` is null, or options as the runtime takes them.
    pub fn start(project: &Project, checked: &Checked, port: Option<u16>, start: Value) -> Result<Self, ExportError> {
        site::check_is_playable(&checked.pack)?;
        if checked.has_errors() {
            return Err(ExportError::Choice("the pack has errors, so it cannot be played; mend them first".into()));
        }
        let unusable = |error: &dyn std::fmt::Display| {
            ExportError::Choice(format!("cannot serve the game: {error}; give a port that is free"))
        };
        let listener = listen(port).map_err(|error| unusable(&error))?;
        let port = listener.local_addr().map_err(|error| unusable(&error))?.port();
        let server = Arc::new(Server::from_listener(listener, None).map_err(|error| unusable(&error))?);

        let studio = Arc::new(Studio::new(project));
        let files = live_files(&studio);
        let version = Arc::new(Version::new(project, checked, studio));
        let site = Arc::new(Site { port, files, start, latest: Mutex::new(Latest { version, errors: 0 }) });
        for _ in 0..THREADS {
            let server = Arc::clone(&server);
            let site = Arc::clone(&site);
            std::thread::spawn(move || {
                for request in server.incoming_requests() {
                    site.respond(request);
                }
            });
        }
        Ok(Self { server, site })
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.site.port)
    }

    /// The open pages go on with this. While it has errors, they keep the last version that had none.
    pub fn update(&self, project: &Project, checked: &Checked) {
        let mut latest = self.site.latest();
        latest.errors = checked.count(Severity::Error);
        if latest.errors == 0 {
            latest.version = Arc::new(latest.version.followed_by(project, checked));
        }
    }
}

impl Drop for GameServer {
    fn drop(&mut self) {
        for _ in 0..THREADS {
            self.server.unblock();
        }
    }
}

fn listen(port: Option<u16>) -> io::Result<TcpListener> {
    let ports: Vec<u16> = match port {
        Some(port) => vec![port],
        None => USUAL_PORTS.chain([0]).collect(),
    };
    let addresses: Vec<SocketAddr> = ports.into_iter().map(|port| (Ipv4Addr::LOCALHOST, port).into()).collect();
    TcpListener::bind(addresses.as_slice())
}

/// As they are exported, but that the page knows to ask about edits.
fn live_files(studio: &Studio) -> Files {
    let mut files = Files::new();
    site::add_runtime(&mut files);
    site::add_game(studio, &mut files);
    if let Some(page) = files.get_mut(site::PAGE_FILE) {
        *page = String::from_utf8_lossy(page).replacen("<body", "<body data-live", 1).into_bytes();
    }
    files
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("wasm") => "application/wasm",
        Some("webp") => "image/webp",
        Some("svg") => "image/svg+xml",
        Some("ttf") => "font/ttf",
        _ => "text/plain; charset=utf-8",
    }
}

impl Site {
    fn latest(&self) -> MutexGuard<'_, Latest> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Any web page can make its own name point at this machine. Its requests then still carry that name.
    fn is_addressed_to_us(&self, request: &Request) -> bool {
        let host = request.headers().iter().find(|header| header.field.equiv("Host"));
        let names = [format!("127.0.0.1:{}", self.port), format!("localhost:{}", self.port)];
        host.is_some_and(|host| names.iter().any(|name| host.value.as_str().eq_ignore_ascii_case(name)))
    }

    fn file(&self, path: &str) -> Option<Vec<u8>> {
        if let Some(bytes) = self.files.get(path) {
            return Some(bytes.clone());
        }
        let latest = self.latest();
        let version = Arc::clone(&latest.version);
        let errors = latest.errors;
        drop(latest);
        if path == "live.json" {
            return Some(json!({ "version": version.stamp, "errors": errors, "start": self.start }).to_string().into());
        }
        version.file(path)
    }

    fn respond(&self, request: Request) {
        let address = request.url().split('?').next().unwrap_or_default();
        let decoded = percent_decode_str(address.trim_start_matches('/')).decode_utf8_lossy();
        let path = if decoded.is_empty() { site::PAGE_FILE } else { &decoded };
        let mut response = if !self.is_addressed_to_us(&request) {
            Response::from_data("Open this as 127.0.0.1 or localhost.").with_status_code(403)
        } else if let Some(bytes) = self.file(path) {
            Response::from_data(bytes)
        } else {
            Response::from_data("There is no such file.").with_status_code(404)
        };
        // A face's name changes when it does.
        let is_lasting = path.starts_with("faces/") && response.status_code() == 200;
        let headers = [
            ("Content-Type", media_type(path)),
            ("Cache-Control", if is_lasting { "max-age=86400" } else { "no-store" }),
            ("Cross-Origin-Resource-Policy", "same-origin"),
            ("X-Content-Type-Options", "nosniff"),
        ];
        for header in headers.into_iter().filter_map(|(name, value)| Header::from_bytes(name, value).ok()) {
            response.add_header(header);
        }
        // It fails only when the browser has stopped waiting.
        let _ = request.respond(response);
    }
}
