//! The files of an exported site: the game's own page, with the designer's game written into it.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use maud::html;
use serde_json::{Value, json};

use crate::server::PAGE;
use crate::workshop::{Picture, digest};

pub(super) struct Site {
    pub(super) title: String,
    /// Each level's path in the folder, and a text that includes no other.
    pub(super) levels: Vec<(String, String)>,
    /// By the `look` that names them.
    pub(super) pictures: BTreeMap<String, Picture>,
}

impl Site {
    /// Each file's path and content. No name of the designer's becomes a file's.
    pub(super) fn files(&self) -> Result<Vec<(&'static str, Vec<u8>)>> {
        let game = self.game();
        let file = |&(name, bytes): &(&'static str, &[u8])| {
            let text = || String::from_utf8_lossy(bytes);
            let content = match name {
                "index.html" => self.page(&text(), &game)?.into_bytes(),
                "manifest.webmanifest" => self.manifest(bytes)?.into_bytes(),
                // The offline copy is renewed when the revisions of its files change.
                "sw.js" => {
                    text().replace(r#""revision":""#, &format!(r#""revision":"{}"#, digest(&game))).into()
                }
                _ => bytes.to_vec(),
            };
            Ok((name, content))
        };
        PAGE.iter().map(file).collect()
    }

    /// What `web/src/site/game.ts` reads.
    fn game(&self) -> String {
        let levels: Vec<Value> =
            self.levels.iter().map(|(path, text)| json!({ "path": path, "text": text })).collect();
        let address = |Picture { media_type, bytes }: &Picture| {
            format!("data:{media_type};base64,{}", STANDARD.encode(bytes))
        };
        let pictures: BTreeMap<_, _> =
            self.pictures.iter().map(|(look, picture)| (look, address(picture))).collect();
        let game = json!({ "title": self.title, "levels": levels, "pictures": pictures });
        // With no `<` in it, nothing can end the element that holds it.
        game.to_string().replace('<', r"\u003c")
    }

    fn page(&self, page: &str, game: &str) -> Result<String> {
        let (before, after) =
            page.split_once("<title>Gemfall</title>").context("the built page has no title")?;
        let title = html! { title { (self.title) } }.into_string();
        let after = after.replacen("<h1>Gemfall</h1>", &html! { h1 { (self.title) } }.into_string(), 1);
        Ok(format!(r#"{before}{title}<script type="application/json" id="site">{game}</script>{after}"#))
    }

    fn manifest(&self, manifest: &[u8]) -> Result<String> {
        let mut manifest: Value = serde_json::from_slice(manifest)?;
        manifest["name"] = json!(self.title);
        manifest["short_name"] = json!(self.title);
        Ok(manifest.to_string())
    }
}
