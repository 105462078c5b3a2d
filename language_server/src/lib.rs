//! A language server for packs. It gives text editors what the window has, from the same checks, and writes no file.
//!
//! This thread keeps the open texts and answers completion, from the last check that could read the file. Everything
//! else waits its turn on the [`worker`]'s thread, so that it is answered for the text as it is now.

mod buffers;
mod completion;
mod cursor;
mod diagnostics;
mod edits;
mod navigation;
mod protocol;
#[cfg(test)]
mod tests;
mod worker;
mod workspace;

use std::path::PathBuf;
use std::sync::mpsc;

pub use lsp_server::Connection;
use lsp_server::{Message, Notification, ProtocolError, Request, Response};
use serde_json::{Value, json};

use buffers::Buffers;
use protocol::{BUILTIN_SCHEME, TextPosition, path_of};
use worker::{Task, Worker};
use workspace::LastReadable;

fn capabilities() -> Value {
    const INCREMENTAL: u8 = 2;
    json!({
        "positionEncoding": "utf-16",
        "textDocumentSync": { "openClose": true, "change": INCREMENTAL, "save": true },
        "completionProvider": { "triggerCharacters": ["{", "[", ".", ",", " "] },
        "hoverProvider": true,
        "definitionProvider": true,
        "referencesProvider": true,
        "renameProvider": { "prepareProvider": true },
        "documentSymbolProvider": true,
        "workspaceSymbolProvider": true,
        "codeActionProvider": { "codeActionKinds": ["quickfix"] },
        "workspace": {
            "workspaceFolders": { "supported": true, "changeNotifications": true },
            "textDocumentContent": { "schemes": [BUILTIN_SCHEME] },
        },
    })
}

fn folders_in(list: &Value) -> Vec<PathBuf> {
    list.as_array().into_iter().flatten().filter_map(|folder| path_of(folder["uri"].as_str()?)).collect()
}

/// Serves one client until it leaves. Returns whether it said goodbye first, as the protocol asks.
pub fn serve(connection: Connection) -> Result<bool, ProtocolError> {
    let (id, client) = connection.initialize_start()?;
    let about = json!({ "name": "dossier", "version": env!("CARGO_PKG_VERSION") });
    connection.initialize_finish(id, json!({ "capabilities": capabilities(), "serverInfo": about }))?;

    let (tasks, inbox) = mpsc::channel();
    let last_readable = LastReadable::default();
    let sender = connection.sender.clone();
    let send = move |message| {
        // It fails only once the client has gone.
        let _ = sender.send(message);
    };
    let worker = Worker::new(Box::new(send), tasks.clone(), last_readable.clone(), &client["capabilities"]);
    let working = std::thread::spawn(move || worker.run(&inbox));
    let mut server = Server { buffers: Buffers::default(), tasks, last_readable };
    let mut folders = folders_in(&client["workspaceFolders"]);
    folders.extend(client["rootUri"].as_str().and_then(path_of));
    server.hand_over(Task::Search(folders));

    let mut has_said_goodbye = false;
    for message in &connection.receiver {
        let answer = match message {
            Message::Request(request) if request.method == "shutdown" => {
                has_said_goodbye = true;
                Some(Response::new_ok(request.id, ()))
            }
            Message::Request(request) => server.answer_or_hand_over(request),
            Message::Notification(notification) if notification.method == "exit" => break,
            Message::Notification(notification) => {
                server.take_note(&notification);
                None
            }
            Message::Response(_) => None,
        };
        if let Some(answer) = answer {
            let _ = connection.sender.send(answer.into());
        }
    }
    server.hand_over(Task::Stop);
    Ok(working.join().is_ok() && has_said_goodbye)
}

/// Serves on standard input and output.
pub fn serve_standard_streams() -> std::io::Result<bool> {
    let (connection, threads) = Connection::stdio();
    let has_said_goodbye = serve(connection).map_err(std::io::Error::other)?;
    threads.join()?;
    Ok(has_said_goodbye)
}

struct Server {
    buffers: Buffers,
    tasks: mpsc::Sender<Task>,
    last_readable: LastReadable,
}

impl Server {
    fn hand_over(&self, task: Task) {
        // The worker outlives every sender.
        let _ = self.tasks.send(task);
    }

    fn answer_or_hand_over(&self, request: Request) -> Option<Response> {
        if request.method == "textDocument/completion"
            && let Ok(at) = serde_json::from_value::<TextPosition>(request.params.clone())
            && let Some(path) = path_of(&at.text_document.uri)
            && let Some(text) = self.buffers.text(&path)
            && let Some(analysis) = self.last_readable.get(&path)
        {
            return Some(Response::new_ok(request.id, completion::complete(&analysis, &path, text, at.position)));
        }
        self.hand_over(Task::Answer(request));
        None
    }

    fn take_note(&mut self, Notification { method, params }: &Notification) {
        if method == "workspace/didChangeWorkspaceFolders" {
            self.hand_over(Task::Forget(folders_in(&params["event"]["removed"])));
            self.hand_over(Task::Search(folders_in(&params["event"]["added"])));
        }
        let document = &params["textDocument"];
        let Some(uri) = document["uri"].as_str() else { return };
        let Some(path) = path_of(uri) else { return };
        let text = match method.as_str() {
            "textDocument/didOpen" => Some(self.buffers.open(&path, document["text"].as_str().unwrap_or_default())),
            "textDocument/didChange" => self.buffers.change(&path, &params["contentChanges"]),
            "textDocument/didClose" => {
                self.buffers.close(&path);
                None
            }
            "textDocument/didSave" => return self.hand_over(Task::Reread(path)),
            _ => return,
        };
        self.hand_over(Task::Text { path, uri: uri.to_owned(), text });
    }
}
