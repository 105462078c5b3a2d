//! The thread that checks packs, and answers what must wait for a check.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::diagnostics::{Published, fixes};
use crate::edits::Abilities;
use crate::navigation::{Question, workspace_symbols};
use crate::protocol::{Range, TextPosition, builtin_file, path_of};
use crate::workspace::{LastReadable, Workspace};

pub(crate) enum Task {
    /// Looks for packs in these folders.
    Search(Vec<PathBuf>),
    Forget(Vec<PathBuf>),
    /// With no text, the file has been closed.
    Text {
        path: PathBuf,
        uri: String,
        text: Option<Arc<String>>,
    },
    /// This file or folder has changed on disk.
    Reread(PathBuf),
    Answer(Request),
    Stop,
}

pub(crate) struct Worker {
    send: Box<dyn Fn(Message) + Send>,
    workspace: Workspace,
    published: Published,
    abilities: Abilities,
}

/// Why a request gets no result.
struct Refusal(ErrorCode, String);

impl Worker {
    pub(crate) fn new(
        send: Box<dyn Fn(Message) + Send>,
        tasks: Sender<Task>,
        last_readable: LastReadable,
        client: &Value,
    ) -> Self {
        let on_change = move |folder| {
            // It fails only once the worker has stopped.
            let _ = tasks.send(Task::Reread(folder));
        };
        let workspace = Workspace::new(last_readable, Arc::new(on_change));
        Self { send, workspace, published: Published::default(), abilities: Abilities::of(client) }
    }

    pub(crate) fn run(mut self, tasks: &Receiver<Task>) {
        while let Ok(first) = tasks.recv() {
            // A burst of typing is checked once.
            for task in std::iter::once(first).chain(tasks.try_iter()) {
                match task {
                    Task::Search(folders) => {
                        for folder in folders {
                            self.workspace.search(&folder);
                        }
                    }
                    Task::Forget(folders) => {
                        for folder in folders {
                            self.workspace.forget(&folder);
                        }
                    }
                    Task::Text { path, uri, text } => self.workspace.set_text(&path, uri, text),
                    Task::Reread(path) => self.workspace.reread(&path),
                    Task::Answer(request) => self.respond(request),
                    Task::Stop => return,
                }
            }
            self.workspace.refresh();
            for params in self.published.updates(&self.workspace) {
                (self.send)(Notification { method: "textDocument/publishDiagnostics".into(), params }.into());
            }
        }
    }

    fn respond(&mut self, request: Request) {
        self.workspace.refresh();
        // A fault in one answer must not leave the client waiting on every later one.
        let answer = catch_unwind(AssertUnwindSafe(|| self.answer(&request.method, &request.params)))
            .unwrap_or_else(|_| Err(Refusal(ErrorCode::InternalError, "an internal fault; report this".into())));
        let response = match answer {
            Ok(result) => Response { id: request.id, response_result: Ok(result) },
            Err(Refusal(code, message)) => Response::new_err(request.id, code as i32, message),
        };
        (self.send)(response.into());
    }

    fn answer(&self, method: &str, params: &Value) -> Result<Value, Refusal> {
        let text_of = |key: &str| params[key].as_str().unwrap_or_default();
        let refused = |why: String| Refusal(ErrorCode::RequestFailed, why);
        let about_a_file = match method {
            "workspace/symbol" => return Ok(workspace_symbols(&self.workspace, text_of("query"))),
            "workspace/textDocumentContent" => return builtin_text(text_of("uri")).map_err(refused),
            _ => method.strip_prefix("textDocument/").ok_or_else(|| unknown(method))?,
        };
        let at =
            TextPosition::deserialize(params).map_err(|error| Refusal(ErrorCode::InvalidParams, error.to_string()))?;
        let Some(file) = path_of(&at.text_document.uri) else { return Ok(Value::Null) };
        let Some(question) = Question::new(&self.workspace, &file, at.position) else { return Ok(Value::Null) };
        Ok(match about_a_file {
            "completion" => crate::completion::complete(question.analysis, &file, question.text(), at.position),
            "hover" => question.hover().unwrap_or_default(),
            "definition" => json!(question.definition()),
            "references" => json!(question.references(params["context"]["includeDeclaration"] == true)),
            "documentSymbol" => question.symbols(),
            "prepareRename" => question.prepare_rename().map_err(refused)?,
            "rename" => question.rename(text_of("newName"), self.abilities).map_err(refused)?,
            "codeAction" => fixes(&question, Range::deserialize(&params["range"]).unwrap_or_default(), self.abilities),
            _ => return Err(unknown(method)),
        })
    }
}

fn unknown(method: &str) -> Refusal {
    Refusal(ErrorCode::MethodNotFound, format!("there is no `{method}`"))
}

fn builtin_text(uri: &str) -> Result<Value, String> {
    let bytes = builtin_file(uri).and_then(|(pack, file)| pack.read(file).ok());
    let bytes = bytes.ok_or_else(|| format!("{uri} is no file of a built-in pack"))?;
    Ok(json!({ "text": String::from_utf8_lossy(&bytes) }))
}
