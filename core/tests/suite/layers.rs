//! A module imports only from the rows above its own, and no two files import each other.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

const ROWS: &[&[&str]] = &[
    &["accents", "random", "pool", "late_keys", "action"],
    &["word", "array"],
    &["alphabet"],
    &["text", "word_array"],
    &["dictionary"],
    &["goblin", "boggle"],
    &["date", "name"],
    &["commands"],
    &["history"],
    &["flash"],
    &["play"],
    &["messages"],
    &["pages"],
    &["screen"],
    &["lines"],
    &["terminal"],
    &["console"],
];

/// The names that lead to a module or an item, from the crate's root.
type Route = Vec<String>;

/// Each file's code, as names and marks.
fn read(folder: &Path, route: &[String], files: &mut BTreeMap<Route, Vec<String>>) {
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let own = [route, std::slice::from_ref(&name)].concat();
        if path.is_dir() {
            read(&path, &own, files);
        } else if name != "lib" {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]").next().unwrap().lines();
            let code = code.map(|line| line.split("//").next().unwrap());
            let spaced = code
                .flat_map(|line| line.chars().chain([' ']))
                .map(|c| match c {
                    '{' | '}' | ',' | ';' | ':' | '(' | ')' | '<' | '>' | '&' => format!(" {c} "),
                    _ => c.into(),
                });
            let tokens = Vec::from_iter(
                String::from_iter(spaced)
                    .split_whitespace()
                    .map(String::from),
            );
            files.insert(if name == "mod" { route.into() } else { own }, tokens);
        }
    }
}

/// Adds each route of a tree such as `super::{a, b::{c, d}}`.
fn expand<'t>(
    mut route: Route,
    tokens: &mut impl Iterator<Item = &'t str>,
    routes: &mut Vec<Route>,
) -> &'t str {
    loop {
        match tokens.next().unwrap() {
            "{" => {
                while expand(route.clone(), tokens, routes) == "," {}
                return tokens.next().unwrap();
            }
            "}" => return "}",
            "crate" => route.clear(),
            "super" => drop(route.pop()),
            "self" => {}
            name => route.push(name.into()),
        }
        match tokens.next().unwrap() {
            ":" => drop(tokens.next()),
            end => {
                routes.push(route);
                return end;
            }
        }
    }
}

fn imports(file: &Route, tokens: &[String]) -> Vec<Route> {
    let mut routes = Vec::new();
    for (at, pair) in tokens.windows(2).enumerate() {
        let is_route =
            matches!(&*pair[0], "crate" | "super") && pair[1] == ":" && tokens[at - 1] != ":";
        if is_route || pair[0] == "use" {
            let mut rest = tokens[at + usize::from(!is_route)..]
                .iter()
                .map(String::as_str);
            expand(file.clone(), &mut rest, &mut routes);
        }
    }
    routes
}

/// Each file, with the files that define what it imports.
fn graph() -> BTreeMap<Route, BTreeSet<Route>> {
    let mut files = BTreeMap::new();
    read(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &[],
        &mut files,
    );
    let routes = BTreeMap::from_iter(
        files
            .iter()
            .map(|(file, tokens)| (file.clone(), imports(file, tokens))),
    );
    let source_of = |mut route: Route| loop {
        let depth = (0..=route.len()).rfind(|&depth| files.contains_key(&route[..depth]))?;
        let passed_on = routes[&route[..depth]]
            .iter()
            .find(|other| other.last() == route.get(depth));
        match passed_on.filter(|&other| *other != route) {
            Some(other) => route = other.clone(),
            None => return Some(route[..depth].to_vec()),
        }
    };
    let sources = routes.iter().map(|(file, routes)| {
        let sources = routes.iter().cloned().filter_map(source_of);
        (
            file.clone(),
            sources.filter(|source| source != file).collect(),
        )
    });
    sources.collect()
}

#[test]
fn modules_import_only_from_the_rows_above() {
    let row = |file: &Route| {
        ROWS.iter()
            .position(|row| row.contains(&&*file[0]))
            .expect(&file[0])
    };
    let graph = graph();
    assert!(
        graph[&vec!["pages".to_owned(), "statistics".into()]]
            .contains(&vec!["history".into(), "profile".into()])
    );
    for (file, sources) in &graph {
        for source in sources {
            assert!(
                source[0] == file[0] || row(source) < row(file),
                "{file:?} imports {source:?}"
            );
        }
    }
}

#[test]
fn no_two_files_import_each_other() {
    let graph = graph();
    let pairs = graph
        .iter()
        .flat_map(|(file, sources)| sources.iter().map(move |source| (file, source)));
    let is_mutual =
        |&(file, source): &(&Route, &Route)| file < source && graph[source].contains(file);
    assert_eq!(Vec::from_iter(pairs.filter(is_mutual)), []);
}
