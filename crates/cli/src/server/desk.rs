//! The studio's way to a designer's folder: `/folder/` lists it, and `/folder/PATH` reads or writes a file.

use std::sync::{Mutex, PoisonError};

use anyhow::{Result, anyhow};
use gemfall_core::Level;
use serde_json::json;

use super::http::{Answer, Request};
use crate::workshop::{Refusal, Workshop, digest};

pub(crate) struct Desk {
    workshop: Workshop,
    /// Known only to the page that this run opened.
    pub(crate) token: String,
    /// Held from the look at a file to its replacement, so that two tabs cannot both pass the look.
    saving: Mutex<()>,
}

impl Desk {
    pub(crate) fn new(workshop: Workshop) -> Result<Desk> {
        let mut secret = [0; 32];
        getrandom::fill(&mut secret).map_err(|error| anyhow!("cannot make a token: {error}"))?;
        Ok(Desk { workshop, token: digest(secret), saving: Mutex::new(()) })
    }

    pub(super) fn answer(&self, request: &mut Request, path: &str) -> Answer {
        let answer = self.admit(request).and_then(|()| match request.method.as_str() {
            "GET" | "HEAD" if path.is_empty() => Ok(self.listing()),
            "GET" | "HEAD" => Ok(Answer::file(path, self.workshop.picture(path)?.bytes)),
            "PUT" => self.save(request, path),
            _ => Err(Answer::plain("405 Method Not Allowed")),
        });
        let mut answer = answer.unwrap_or_else(|refusal| refusal);
        answer.allow = "GET, HEAD, PUT";
        answer
    }

    fn admit(&self, request: &Request) -> Result<(), Answer> {
        // A browser names the origin of every write, and of every read by another origin.
        let is_own = match request.header("origin") {
            Some(origin) => origin.strip_prefix("http://") == Some(&request.host),
            None => matches!(request.method.as_str(), "GET" | "HEAD"),
        };
        // Digests are compared, so that the time taken says nothing of the token.
        let token = request.header("authorization").and_then(|value| value.strip_prefix("Bearer "));
        let why = match token {
            _ if !is_own => "only the studio's own page may use the folder",
            Some(token) if digest(token) == digest(&self.token) => return Ok(()),
            _ => "this page is not of this run of `gemfall studio`; open the address that it printed",
        };
        Err(Answer::saying("403 Forbidden", why.to_owned()))
    }

    fn listing(&self) -> Answer {
        let Workshop { id, name, .. } = &self.workshop;
        let contents = self.workshop.contents();
        let listing = json!({
            "id": id, "name": name,
            "files": contents.files, "pictures": contents.pictures, "left_out": contents.left_out,
        });
        Answer::json("200 OK", &listing)
    }

    /// A write must say what it replaces: `If-Match` with a revision, or `If-None-Match: *` for a new file.
    fn save(&self, request: &mut Request, path: &str) -> Result<Answer, Answer> {
        let replaces = match (request.header("if-match"), request.header("if-none-match")) {
            (Some(revision), None) => Some(revision.trim_matches('"').to_owned()),
            (None, Some("*")) => None,
            _ => return Err(Answer::plain("428 Precondition Required")),
        };
        let body = request.body(Level::MAX_BYTES)?;
        let _turn = self.saving.lock().unwrap_or_else(PoisonError::into_inner);
        let revision = self.workshop.save(path, &body, replaces.as_deref())?;
        Ok(Answer::json("200 OK", &json!({ "revision": revision })))
    }
}

impl From<Refusal> for Answer {
    fn from(refusal: Refusal) -> Answer {
        let status = match refusal {
            Refusal::Forbidden(_) => "403 Forbidden",
            Refusal::Missing => "404 Not Found",
            Refusal::Changed => "412 Precondition Failed",
            Refusal::Unfit(_) => "422 Unprocessable Content",
            Refusal::Failed(_) => "500 Internal Server Error",
        };
        Answer::saying(status, refusal.to_string())
    }
}
