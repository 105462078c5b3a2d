//! A place inside an entry, as a person would say it.

use serde_json::Value;

use crate::{Role, Segment, Shape};

impl Shape<'_> {
    /// `moves[1].effects[0].damage.amount` as `Pierce, damage`. `value` is the entry, which names its parts.
    pub fn in_words(self, value: &Value, path: &[Segment]) -> String {
        let mut words: Vec<String> = Vec::new();
        for (depth, step) in path.iter().enumerate() {
            let owner = &path[..depth];
            match step {
                Segment::Key(key) => {
                    let is_implied = depth > 0 && self.at(owner).short_step().as_ref() == Some(step);
                    if !is_implied {
                        words.push(self.key_in_words(value, &path[..=depth], key));
                    }
                }
                Segment::Index(index) => {
                    let list = words.pop().unwrap_or_default();
                    words.extend(self.item_in_words(value, owner, *index, list));
                }
            }
        }
        words.join(", ")
    }

    /// A verb is said with what it is about: `apply bleeding`.
    fn key_in_words(self, value: &Value, path: &[Segment], key: &str) -> String {
        let shape = self.at(path);
        let main = shape.short_step().filter(|step| matches!(shape.child(step).role(), Role::Ref { .. }));
        let subject = main.and_then(|step| self.get(value, &[path, &[step]].concat())?.as_str());
        match subject {
            Some(subject) => format!("{key} {subject}").replace('_', " "),
            None => key.replace('_', " "),
        }
    }

    /// `None` for an item that its verb, which comes next, tells from the others.
    fn item_in_words(self, value: &Value, list: &[Segment], index: usize, list_words: String) -> Option<String> {
        let items = self.get(value, list).and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
        let item = items.get(index).unwrap_or(&Value::Null);
        if let Some(name) = item["name"].as_str().or(item["adjust"].as_str()).or(item["when"].as_str()) {
            return Some(name.replace('_', " "));
        }
        let verb = self.at(list).inner().variants().iter().find(|verb| item.get(verb).is_some());
        let is_told_by_verb =
            verb.is_some_and(|verb| items.iter().filter(|item| item.get(verb).is_some()).count() == 1);
        match (is_told_by_verb, list_words.as_str()) {
            (true, "effects") => None,
            (true, _) => Some(list_words),
            (false, _) => Some(format!("{list_words} {}", index + 1)),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::{Path, Ruleset};

    #[test]
    fn a_place_is_named_by_its_move_its_verb_and_its_status() {
        let effects = json!([{"damage": 4}, {"apply": {"status": "bleeding", "stacks": 2}}, {"damage": 1}]);
        let enemy = json!({"hp": 9, "moves": [{"name": "Rend", "effects": effects}]});
        let model = Ruleset::Expedition.model();
        let words = |path: &str| model.shape("enemies").in_words(&enemy, &path.parse::<Path>().unwrap());
        assert_eq!(words("hp_up_to"), "hp up to");
        assert_eq!(words("moves[0].effects[1].apply.stacks"), "Rend, apply bleeding, stacks");
        assert_eq!(words("moves[0].effects[2].damage.amount"), "Rend, effects 3, damage");
    }
}
