//! Finds code that would take a new game for one of the old ones, and still compile.
//!
//! Clippy's lint on wildcard arms cannot be held to one type, so most modules cannot use it.

use super::imports::is_test_item;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Pat};

/// The functions in `source` that match games with a catch-all arm, or compare with one game.
pub fn functions_with_wildcards(source: &str) -> Vec<String> {
    let mut finder = Finder::default();
    finder.visit_file(&syn::parse_file(source).unwrap());
    finder.found
}

#[derive(Default)]
struct Finder {
    function: String,
    found: Vec<String>,
}

impl Visit<'_> for Finder {
    fn visit_item(&mut self, item: &syn::Item) {
        if !is_test_item(item) {
            visit::visit_item(self, item);
        }
    }

    fn visit_signature(&mut self, signature: &syn::Signature) {
        self.function = signature.ident.to_string();
    }

    fn visit_expr(&mut self, expression: &Expr) {
        let is_game = |side: &Expr| matches!(side, Expr::Path(side) if is_one_game(&side.path));
        let has_wildcard = match expression {
            Expr::Binary(test) if matches!(test.op, BinOp::Eq(_) | BinOp::Ne(_)) => {
                is_game(&test.left) || is_game(&test.right)
            }
            Expr::Match(choice) => {
                let patterns = || choice.arms.iter().map(|arm| &arm.pat);
                patterns().any(|one| patterns().any(|other| covers_other_games(other, one)))
            }
            _ => false,
        };
        self.found.extend(has_wildcard.then(|| self.function.clone()));
        visit::visit_expr(self, expression);
    }
}

fn is_one_game(path: &syn::Path) -> bool {
    let names: Vec<_> = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
    matches!(&names[..], [.., of, game]
        if (of == "Game" || of == "GameKind") && game.contains(char::is_lowercase))
}

/// Whether `wide` takes anything at the place where `narrow` names a game.
fn covers_other_games(wide: &Pat, narrow: &Pat) -> bool {
    match (wide, narrow) {
        (_, Pat::Or(narrow)) => narrow.cases.iter().any(|case| covers_other_games(wide, case)),
        (Pat::Wild(_) | Pat::Ident(_), Pat::Path(narrow)) => is_one_game(&narrow.path),
        (Pat::Wild(_) | Pat::Ident(_), Pat::TupleStruct(narrow)) => is_one_game(&narrow.path),
        (Pat::TupleStruct(wide), Pat::TupleStruct(narrow)) => {
            let variant = |path: &syn::Path| path.segments.last().map(|last| last.ident.clone());
            let mut fields = wide.elems.iter().zip(&narrow.elems);
            variant(&wide.path) == variant(&narrow.path)
                && fields.any(|(wide, narrow)| covers_other_games(wide, narrow))
        }
        _ => false,
    }
}
