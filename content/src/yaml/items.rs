//! The usual file, a block list with no aliases, whose items can each be parsed and edited alone.
//! That keeps an edit's cost in step with its entry, and not with its file.

use std::ops::Range;

use super::parse::parse;
use super::tree::{Raw, Style};
use super::{Node, Tree, scan};

pub(crate) struct Items<'t> {
    text: &'t str,
    list: Node<'t>,
    items: Vec<Node<'t>>,
}

impl<'t> Items<'t> {
    pub(crate) fn of(text: &'t str, tree: &'t Tree) -> Option<Self> {
        let mut documents = tree.documents(text);
        let list = documents.next()?;
        let has_more_documents = documents.next().is_some();
        let is_plain = list.style() == Style::BlockList && scan::column(text, list.span().start) == 0;
        if has_more_documents || !is_plain || list.holds_alias() {
            return None;
        }
        Some(Self { text, list, items: list.all_children() })
    }

    pub(crate) fn len(&self) -> usize {
        self.items.len()
    }

    pub(crate) fn position(&self, node: u32) -> Option<usize> {
        self.items.binary_search_by_key(&node, |item| item.index).ok()
    }

    /// Where an item's dash is. The position past the last gives the end of the text.
    fn start(&self, position: usize) -> usize {
        if position == 0 {
            return self.list.span().start;
        }
        if position >= self.len() {
            return self.text.len();
        }
        let previous_end = self.items[position - 1].span().end;
        scan::find_dash(self.text, previous_end).unwrap_or(self.text.len())
    }

    /// The bytes from the first item's dash to the dash after the last.
    pub(crate) fn span(&self, positions: Range<usize>) -> Range<usize> {
        self.start(positions.start)..self.start(positions.end)
    }

    /// An item's own lines, with the comments directly above it unless those open the file.
    pub(crate) fn lines(&self, position: usize) -> Range<usize> {
        let dash = self.start(position);
        let mut top = dash;
        while let Some(above) = scan::previous_line(self.text, top) {
            if !self.text[above..].starts_with('#') {
                break;
            }
            top = above;
        }
        let start = if top == 0 { dash } else { top };
        start..scan::next_line(self.text, self.items[position].span().end)
    }
}

/// The tree of `new`, made by parsing only the items that differ from `old`. `None` if that cannot be done.
pub(crate) fn reparse(old: &str, tree: &Tree, new: &str) -> Option<Tree> {
    let items = Items::of(old, tree)?;
    let (prefix, suffix) = shared_ends(old.as_bytes(), new.as_bytes());

    // The items from `first` up to `next` take in every byte that differs.
    let ended = items.items.partition_point(|item| item.span().end < prefix);
    let first = (0..=ended.min(items.len() - 1)).rev().find(|&position| items.start(position) < prefix)?;
    let next = (first + 1..items.len()).find(|&position| items.start(position) > old.len() - suffix);
    let replaced = items.span(first..next.unwrap_or(items.len()));
    let part = new.get(replaced.start..new.len() - (old.len() - replaced.end))?;
    // A document's end would cut off the items after it.
    if part.contains("...") {
        return None;
    }
    let (fresh, faults) = parse(part).ok()?;
    let is_whole_items = Items::of(part, &fresh).is_some_and(|parsed| parsed.start(0) == 0);
    if !faults.is_empty() || !is_whole_items {
        return None;
    }

    let kept_until = items.items[first].index as usize;
    let kept_from = next.map_or(tree.nodes.len(), |next| items.items[next].index as usize);
    let mut joined = Tree { nodes: Vec::with_capacity(tree.nodes.len() + fresh.nodes.len()), ..Tree::default() };
    joined.graft(tree, 0..kept_until, 0);
    // Node 0 of each tree is the list itself.
    joined.graft(&fresh, 1..fresh.nodes.len(), replaced.start as u32);
    joined.graft(tree, kept_from..tree.nodes.len(), (new.len() as u32).wrapping_sub(old.len() as u32));
    joined.nodes[0].next = joined.nodes.len() as u32;
    joined.note_top();
    joined.nodes[0].end = joined.nodes[*joined.top.last()? as usize].end;
    Some(joined)
}

/// How many bytes two texts share at their start, and then at their end.
fn shared_ends(a: &[u8], b: &[u8]) -> (usize, usize) {
    // Whole strides are compared first, which is much quicker than going byte by byte.
    const STRIDE: usize = 256;
    let coarse = STRIDE * a.chunks_exact(STRIDE).zip(b.chunks_exact(STRIDE)).take_while(|(a, b)| a == b).count();
    let prefix = coarse + a[coarse..].iter().zip(&b[coarse..]).take_while(|(a, b)| a == b).count();
    let a = &a[prefix..];
    let b = &b[prefix..];
    let coarse = STRIDE * a.rchunks_exact(STRIDE).zip(b.rchunks_exact(STRIDE)).take_while(|(a, b)| a == b).count();
    let rest = a.iter().rev().skip(coarse).zip(b.iter().rev().skip(coarse));
    (prefix, coarse + rest.take_while(|(a, b)| a == b).count())
}

impl Tree {
    /// Adds another tree's nodes, whose text has moved by `shift` bytes (a wrapped number moves it back).
    fn graft(&mut self, other: &Self, nodes: Range<usize>, shift: u32) {
        let moved = (self.nodes.len() as u32).wrapping_sub(nodes.start as u32);
        for raw in &other.nodes[nodes] {
            // These trees have no aliases, so a link is always to a string.
            let link = if raw.link == 0 {
                0
            } else {
                self.strings.push(other.strings[raw.link as usize - 1].clone());
                self.strings.len() as u32
            };
            self.nodes.push(Raw {
                start: raw.start.wrapping_add(shift),
                end: raw.end.wrapping_add(shift),
                next: raw.next.wrapping_add(moved),
                link,
                style: raw.style,
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const LIST: &str =
        "# head\n- id: a\n  notes: |+\n    kept\n\n# é\n- {id: b, name: \"x\\ty\"}\n-\n  id: c\n  tags:\n  - d\n- e\n";

    #[test]
    fn a_changed_item_is_parsed_alone() {
        let changed = LIST.replace("id: b", "id: bee");
        assert_eq!(reparse(LIST, &parse(LIST).unwrap().0, &changed), Some(parse(&changed).unwrap().0));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn parsing_a_part_gives_the_tree_of_the_whole(
            at in 0..=LIST.len(),
            cut in 0..30usize,
            typed in r#"(\n|\n- |\r\n|  |: |[a-z#'"|&*\[\]{}é-]|\n---\n|\n\.\.\.\n){0,4}"#,
        ) {
            let mut changed = LIST.to_owned();
            changed.replace_range(LIST.floor_char_boundary(at)..LIST.floor_char_boundary(at + cut), &typed);
            if let Some(tree) = reparse(LIST, &parse(LIST).unwrap().0, &changed) {
                let whole = parse(&changed).ok().filter(|(_, faults)| faults.is_empty());
                prop_assert_eq!(Some(tree), whole.map(|(tree, _)| tree), "{:?}", changed);
            }
        }
    }
}
