//! Merging YAML and JSON, member by member.

use std::collections::HashSet;

use dossier_content::{Collection, File, Layout, Member, Outline};
use dossier_schema::{Path, Segment, Shape};
use serde_json::Value;

use super::identity::{keys, shifts_what_is_indexed};
use super::order::line_up;
use super::{Merge, Pick, Subject, Versions, merge_whole};

/// `shape` is that of the entries, whose ids are under `id_key`. With no such key, it is that of the whole file.
pub(super) fn merge(files: Versions<&File>, shape: Shape<'_>, id_key: Option<&str>) -> Merge {
    if files.map(File::text).winner().is_some() {
        return merge_whole(files);
    }
    let outlines = files.map(|file| Outline::of(file, id_key));
    let old_comments = outlines.base.comments().collect();
    let merger = Merger { entry_shape: shape, line_break: files.ours.line_break(), old_comments };
    let top = Spot { shape: id_key.is_none().then_some(shape), ..Spot::default() };
    let documents = outlines.as_ref().map(Outline::documents).transpose();
    let merge = documents.and_then(|documents| merger.merge_collections(&top, documents));
    merge.filter(|merge| is_sound(merge, files.ours, outlines.as_ref())).unwrap_or_else(|| merge_whole(files))
}

/// The last word on a merge: it parses with either side's values, and has every comment that a side has written.
fn is_sound(merge: &Merge, ours: &File, outlines: Versions<&Outline<'_>>) -> bool {
    let picks: &[Pick] = if merge.is_clean() { &[Pick::Ours] } else { &[Pick::Ours, Pick::Theirs] };
    let results: Vec<File> = picks.iter().map(|&pick| ours.with_text(merge.settled(|_| pick))).collect();
    let mut known: HashSet<&str> = outlines.base.comments().collect();
    for result in &results {
        known.extend(Outline::of(result, None).comments());
    }
    let mut written = outlines.ours.comments().chain(outlines.theirs.comments());
    results.iter().all(File::is_well_formed) && written.all(|comment| known.contains(comment))
}

/// Where in the file a value is.
#[derive(Clone, Default)]
struct Spot<'s> {
    /// The id of the entry that it is in.
    entry: Option<String>,
    path: Path,
    shape: Option<Shape<'s>>,
    is_document: bool,
}

/// What becomes of a member.
enum Fate {
    Gone,
    Kept(Merge),
    /// One side has deleted what the other has edited. Its text is empty on that side.
    Disputed {
        subject: Box<Subject>,
        ours: String,
        theirs: String,
    },
}

struct Merger<'m> {
    entry_shape: Shape<'m>,
    line_break: &'static str,
    /// Every comment in the base.
    old_comments: HashSet<&'m str>,
}

impl<'m> Merger<'m> {
    /// `None` if the collections can only be set against each other whole.
    fn merge_collections(&self, spot: &Spot<'m>, collections: Versions<Collection<'_>>) -> Option<Merge> {
        let keys = keys(collections.as_ref())?;
        let lined_up = line_up(keys.as_ref().map(Vec::as_slice));
        if lined_up.is_reordered_twice && !collections.ours.is_map {
            return None;
        }
        let layout = collections.ours.layout;
        let usual_gap = self.usual_gap(collections.as_ref());
        let mut fates: Vec<(String, Fate)> = Vec::new();
        // Comments that stood before a member that is gone, and that a side has just put there.
        let mut carried = String::new();
        for positions in lined_up.items {
            let members = positions.pick_from(collections.as_ref().map(|all| all.members.as_slice()));
            let inner = self.spot_of(spot, members.ours.or(members.theirs)?, fates.len(), layout);
            let gap = merged_gap(members, layout);
            match self.fate(&inner, members) {
                Fate::Gone
                    if layout != Layout::Flow && gap != members.base.and_then(|base| base.gap).map(Into::into) =>
                {
                    carried += gap.unwrap_or_default().trim_end();
                }
                Fate::Gone => {}
                fate => fates.push((std::mem::take(&mut carried) + gap.as_ref().unwrap_or(&usual_gap), fate)),
            }
        }

        if fates.is_empty() && layout != Layout::Documents {
            let indent = if layout == Layout::Block(0) && !spot.is_document { "  " } else { "" };
            let brackets = if collections.ours.is_map { "{}" } else { "[]" };
            return Some(Merge::agreed(&format!("{indent}{brackets}{carried}")));
        }
        let mut merge = merge_margin(collections.as_ref().map(|collection| collection.open), layout);
        merge.append(joined(fates, layout)?);
        merge.push(&carried);
        merge.append(merge_margin(collections.as_ref().map(|collection| collection.close), layout));
        Some(merge)
    }

    /// What goes before a member that has come first until now.
    fn usual_gap(&self, collections: Versions<&Collection<'_>>) -> String {
        let line_break = self.line_break;
        let mut gaps = collections.all().into_iter().flat_map(|all| &all.members).filter_map(|member| member.gap);
        if let Some(gap) = gaps.find(|gap| !gap.contains('#')) {
            return gap.to_owned();
        }
        match collections.ours.layout {
            Layout::Documents => format!("{line_break}---{line_break}"),
            Layout::Block(0) if !collections.ours.is_map => line_break.repeat(2),
            Layout::Block(column) => format!("{line_break}{:column$}", ""),
            Layout::Flow => match collections.ours.open.rsplit_once('\n') {
                Some((_, indent)) => format!(",{line_break}{indent}"),
                None => ", ".to_owned(),
            },
        }
    }

    fn spot_of(&self, outer: &Spot<'m>, member: &Member<'_>, position: usize, layout: Layout) -> Spot<'m> {
        let is_document = layout == Layout::Documents;
        if member.is_entry() {
            let entry = Some(member.id().unwrap_or_default().to_owned());
            return Spot { entry, path: Path::default(), shape: Some(self.entry_shape), is_document };
        }
        if is_document {
            return Spot { is_document, ..outer.clone() };
        }
        let step = member.key.map_or(Segment::Index(position), |key| Segment::Key(key.to_owned()));
        let shape = outer.shape.map(|shape| shape.child(&step));
        Spot { entry: outer.entry.clone(), path: outer.path.join(&[step]), shape, is_document }
    }

    fn fate(&self, spot: &Spot<'m>, members: Versions<Option<&Member<'_>>>) -> Fate {
        let (base, kept, keeper) = match (members.base, members.ours, members.theirs) {
            (base, Some(ours), Some(theirs)) => return Fate::Kept(self.merge_members(spot, base, ours, theirs)),
            (None, Some(new), None) | (None, None, Some(new)) => return Fate::Kept(Merge::agreed(&new.text())),
            (Some(base), Some(kept), None) => (base, kept, Pick::Ours),
            (Some(base), None, Some(kept)) => (base, kept, Pick::Theirs),
            (_, None, None) => return Fate::Gone,
        };
        // Deleting a member leaves its comments above the next one, which is no edit of that one.
        let is_old = |line: &str| line.is_empty() || self.old_comments.contains(line);
        let is_unedited = || kept.comments.lines().map(str::trim).all(is_old) && adds_nothing(spot, kept, base, &[]);
        if kept.reads_like(base) || is_unedited() {
            return Fate::Gone;
        }
        // Deleting a file's last entry leaves no list behind.
        if spot.is_document
            && let Some(merge) = self.merge_with_emptied(spot, base, kept, keeper)
        {
            return Fate::Kept(merge);
        }
        let text = members.map(|member| member.map(Member::text).unwrap_or_default());
        let subject = Box::new(subject(spot, members.ours, members.theirs));
        Fate::Disputed { subject, ours: text.ours, theirs: text.theirs }
    }

    /// The merge of a collection that `keeper` has edited and the other side has emptied, in the keeper's layout.
    fn merge_with_emptied(&self, spot: &Spot<'m>, base: &Member<'_>, kept: &Member<'_>, keeper: Pick) -> Option<Merge> {
        let full = kept.inside().filter(|full| !(full.is_map && spot.is_document))?;
        let base = base.inside().filter(|base| base.is_map == full.is_map)?;
        let empty = Collection { members: Vec::new(), ..full.clone() };
        let (ours, theirs) = if keeper == Pick::Ours { (full, empty) } else { (empty, full) };
        let mut merge = Merge::agreed(kept.lead);
        merge.append(self.merge_collections(spot, Versions { base, ours, theirs })?);
        merge.push(kept.trail);
        Some(merge)
    }

    /// A member that both sides have. With no `base`, both have added it.
    fn merge_members(
        &self,
        spot: &Spot<'m>,
        base: Option<&Member<'_>>,
        ours: &Member<'_>,
        theirs: &Member<'_>,
    ) -> Merge {
        let members = Versions { base, ours: Some(ours), theirs: Some(theirs) };
        let comments = members.map(|member| member.map_or("", |member| member.comments));
        let mut merge = merge_text(comments);
        let rest = members.map(|member| member.map(|member| [member.lead, member.body, member.trail]));
        if let Some(pick) = rest.winner() {
            merge.push(&rest.side(pick).unwrap_or_default().concat());
            return merge;
        }
        let merged = self
            .merge_inside(spot, base, ours, theirs)
            .or_else(|| merge_beside_comment(base?, ours, theirs))
            .or_else(|| merge_by_data(spot, base, ours, theirs))
            .or_else(|| self.merge_restyled(spot, Versions { base: base?, ours, theirs }));
        merge.append(merged.unwrap_or_else(|| {
            let text = rest.map(|rest| rest.unwrap_or_default().concat());
            // A shared key stays outside, so that keeping both of two lists makes one list of them.
            let lead = if ours.lead == theirs.lead && ours.key.is_some() { ours.lead } else { "" };
            let mut conflict = Merge::agreed(lead);
            let subject = subject(spot, Some(ours), Some(theirs));
            conflict.append(Merge::conflict(subject, &text.ours[lead.len()..], &text.theirs[lead.len()..]));
            conflict
        }));
        merge
    }

    /// For a list or a map that both sides lay out alike.
    fn merge_inside(
        &self,
        spot: &Spot<'m>,
        base: Option<&Member<'_>>,
        ours: &Member<'_>,
        theirs: &Member<'_>,
    ) -> Option<Merge> {
        let our_inside = ours.inside()?;
        let their_inside = theirs.inside().filter(|inside| inside.is_map == our_inside.is_map)?;
        if !may_merge_inside(spot, base, ours, theirs) {
            return None;
        }
        match (our_inside.members.is_empty(), their_inside.members.is_empty()) {
            (false, true) => return self.merge_with_emptied(spot, base?, ours, Pick::Ours),
            (true, false) => return self.merge_with_emptied(spot, base?, theirs, Pick::Theirs),
            _ if our_inside.layout != their_inside.layout => return None,
            _ => {}
        }
        let base_inside = match base {
            Some(base) => base.inside().filter(|inside| inside.is_map == our_inside.is_map)?,
            None => Collection { members: Vec::new(), ..our_inside.clone() },
        };
        let members = Versions { base: base.unwrap_or(ours), ours, theirs };
        let mut merge = merge_margin(members.map(|member| member.lead), our_inside.layout);
        merge.append(
            self.merge_collections(spot, Versions { base: base_inside, ours: our_inside, theirs: their_inside })?,
        );
        merge.append(merge_text(members.map(|member| member.trail)));
        Some(merge)
    }

    /// For a value that one side has written in another way, such as a short form made long. All three are put on one
    /// line and merged there, and the result is written anew.
    fn merge_restyled(&self, spot: &Spot<'m>, members: Versions<&Member<'_>>) -> Option<Merge> {
        let can_be_rewritten = !members.all().iter().any(|member| member.has_comments_or_anchors());
        if !can_be_rewritten || !may_merge_inside(spot, Some(members.base), members.ours, members.theirs) {
            return None;
        }
        let on_one_line = |text: String| File::loose("value.json", Ok(text.into_bytes()));
        let files = members.map(|member| {
            let mut value = member.value(spot.shape);
            if let Some(shape) = spot.shape {
                shape.expand_here(&mut value);
            }
            on_one_line(value.to_string())
        });
        let outlines = files.as_ref().map(|file| Outline::of(file, None));
        let insides = outlines.as_ref().map(|outline| outline.documents()?.members.first()?.inside()).transpose()?;
        let is_map = insides.base.is_map;
        if insides.ours.is_map != is_map || insides.theirs.is_map != is_map {
            return None;
        }
        // Members that were laid out alike have been tried as they stand.
        let layouts = members.map(|member| member.inside().map(|inside| (inside.layout, inside.is_map)));
        if layouts.ours == layouts.theirs && layouts.base.is_some_and(|(_, was_map)| was_map == is_map) {
            return None;
        }
        let merge = self.merge_collections(spot, insides).filter(Merge::is_clean)?;
        let value = on_one_line(merge.settled(|_| Pick::Ours)).data().ok()?.pop()?;
        Some(Merge::agreed(&members.ours.rewritten(&value)))
    }
}

/// Whether the parts of a value that both sides have changed can be merged apart from each other.
fn may_merge_inside(spot: &Spot<'_>, base: Option<&Member<'_>>, ours: &Member<'_>, theirs: &Member<'_>) -> bool {
    // What holds the entries has no meaning of its own.
    if spot.shape.is_none() {
        return true;
    }
    let values = Versions { base, ours: Some(ours), theirs: Some(theirs) };
    let values = values.map(|member| member.map(|member| member.value(None)).unwrap_or_default());
    if base.is_none() {
        // Two new entries with one id are two different things. So are two new lists, each of which may replace an
        // inherited one.
        let is_patch = values.ours["patch"] == true && values.theirs["patch"] == true;
        let is_one_thing = ours.key.is_some() && !ours.is_entry() && values.ours.is_object();
        if !is_patch && !is_one_thing {
            return false;
        }
    }
    !shifts_what_is_indexed(values.as_ref())
}

/// For a value on one line that one side has changed, while the other has changed the comment after it.
fn merge_beside_comment(base: &Member<'_>, ours: &Member<'_>, theirs: &Member<'_>) -> Option<Merge> {
    let members = Versions { base, ours, theirs };
    if members.all().iter().any(|member| member.body.contains('\n') || member.lead.contains('\n')) {
        return None;
    }
    let value = members.side(members.map(|member| [member.lead, member.body]).winner()?);
    let comment = members.side(members.map(|member| member.trail).winner()?);
    Some(Merge::agreed(&[value.lead, value.body, comment.trail].concat()))
}

/// For a side that has changed only how a value is written.
fn merge_by_data(spot: &Spot<'_>, base: Option<&Member<'_>>, ours: &Member<'_>, theirs: &Member<'_>) -> Option<Merge> {
    let base_comments = base.map(Member::comments_inside).unwrap_or_default();
    let gives_way = |loser: &Member<'_>, winner: &Member<'_>| {
        adds_nothing(spot, loser, winner, &base_comments)
            || base.is_some_and(|base| adds_nothing(spot, loser, base, &winner.comments_inside()))
    };
    let winner = if gives_way(theirs, ours) {
        ours
    } else if gives_way(ours, theirs) {
        theirs
    } else {
        return None;
    };
    Some(Merge::agreed(&[winner.lead, winner.body, winner.trail].concat()))
}

/// Whether `member` has the data of `other`, and no comment but those of `other` and the `known` ones.
fn adds_nothing(spot: &Spot<'_>, member: &Member<'_>, other: &Member<'_>, known: &[&str]) -> bool {
    let is_same_data = long_form(spot, member) == long_form(spot, other);
    is_same_data && {
        let known: HashSet<&str> = other.comments_inside().into_iter().chain(known.iter().copied()).collect();
        member.comments_inside().iter().all(|comment| known.contains(comment))
    }
}

fn long_form(spot: &Spot<'_>, member: &Member<'_>) -> Value {
    let mut value = member.value(spot.shape);
    if let Some(shape) = spot.shape {
        shape.expand(&mut value);
    }
    value
}

fn subject(spot: &Spot<'_>, ours: Option<&Member<'_>>, theirs: Option<&Member<'_>>) -> Subject {
    let value = |member: Option<&Member<'_>>| member.map(|member| long_form(spot, member)).unwrap_or_default();
    match &spot.entry {
        Some(entry) => {
            Subject::Value { entry: entry.clone(), path: spot.path.clone(), ours: value(ours), theirs: value(theirs) }
        }
        None if spot.is_document => Subject::File,
        None => Subject::Lines,
    }
}

fn merge_text(texts: Versions<&str>) -> Merge {
    let words = texts.map(str::trim);
    match (texts.winner(), words.winner()) {
        (Some(pick), _) | (None, Some(pick)) => Merge::agreed(texts.side(pick)),
        (None, None) => Merge::conflict(Subject::Lines, texts.ours, texts.theirs),
    }
}

/// For the text around a collection's members. The base's counts only if it has the same layout, or is a comment.
fn merge_margin(texts: Versions<&str>, layout: Layout) -> Merge {
    let has_comments = texts.all().iter().any(|text| text.contains('#'));
    if has_comments || layout == Layout::Documents { merge_text(texts) } else { Merge::agreed(texts.newest()) }
}

/// `None` for a member that comes first.
fn merged_gap(members: Versions<Option<&Member<'_>>>, layout: Layout) -> Option<String> {
    let (Some(ours), Some(theirs)) = (members.ours, members.theirs) else {
        return members.ours.or(members.theirs)?.gap.map(Into::into);
    };
    let gaps = Versions { base: members.base.and_then(|base| base.gap), ours: ours.gap, theirs: theirs.gap };
    if gaps.winner().is_some() {
        return gaps.newest().map(Into::into);
    }
    let commented = |gap: Option<&'_ str>| gap.filter(|gap| gap.contains('#')).map(str::to_owned);
    match (commented(ours.gap), commented(theirs.gap)) {
        (Some(ours), Some(theirs)) if matches!(layout, Layout::Block(_)) => Some(ours.trim_end().to_owned() + &theirs),
        (our_gap, their_gap) => our_gap.or(their_gap).or(ours.gap.or(theirs.gap).map(Into::into)),
    }
}

/// The members with their gaps between them. One that is in dispute takes a gap along, so that the text is right with
/// or without it. `None` if all are in dispute.
fn joined(fates: Vec<(String, Fate)>, layout: Layout) -> Option<Merge> {
    let mut merge = Merge::default();
    if fates.is_empty() {
        return Some(merge);
    }
    let first_kept = fates.iter().position(|(_, fate)| matches!(fate, Fate::Kept(_)))?;
    let gaps: Vec<String> = fates.iter().map(|(gap, _)| gap.clone()).collect();
    if matches!(layout, Layout::Block(_)) {
        // A member that has become the first keeps the comments of its gap.
        merge.push(gaps[0].trim_start());
    }
    for (position, (gap, fate)) in fates.into_iter().enumerate() {
        match fate {
            Fate::Gone => {}
            Fate::Kept(member) => {
                merge.push(if position > first_kept { &gap } else { "" });
                merge.append(member);
            }
            Fate::Disputed { subject, ours, theirs } => {
                let with_gap = |text: String| match (text.is_empty(), position > first_kept) {
                    (true, _) => text,
                    (false, true) => format!("{gap}{text}"),
                    (false, false) => text + &gaps[position + 1],
                };
                merge.append(Merge::conflict(*subject, &with_gap(ours), &with_gap(theirs)));
            }
        }
    }
    Some(merge)
}
