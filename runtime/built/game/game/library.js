// The bundle, as the page reads it: names, rules and faces by entry, and the page's own words.
export let bundle = { pack: { id: "", name: "Dossier", version: "" }, content: {} };
let keywords = new Map();
/** An id such as `constructor` must not find what every object inherits. */
function own(record, key) {
    return record && Object.hasOwn(record, key) ? record[key] : undefined;
}
export function useBundle(text) {
    bundle = JSON.parse(text);
    document.title = bundle.pack.name;
    document.documentElement.lang = bundle.language ?? "en";
    keywords = new Map(Object.entries(bundle.keywords ?? {}));
    for (const status of all("statuses")) {
        if (status.name && status.rules_text)
            keywords.set(status.name, status.rules_text);
    }
}
/** The page's own words, in the bundle's language. */
export function t(english) {
    return own(bundle.phrases, english) ?? english;
}
export function all(kind) {
    return Object.values(own(bundle.content, kind) ?? {});
}
function kindAndId(thing) {
    const address = thing.entry ?? "";
    const dot = address.indexOf(".");
    return [address.slice(0, dot), address.slice(dot + 1)];
}
export function entryOf(thing) {
    const [kind, id] = kindAndId(thing);
    const base = own(own(bundle.content, kind), id);
    return thing.tier ? base?.upgrades?.[thing.tier - 1] : base;
}
/** An event names a card by its id, with a `+` for each upgrade. */
export function cardCalled(id) {
    const base = id.replace(/\++$/, "");
    return { entry: `cards.${base}`, tier: id.length - base.length };
}
export function faceOf(thing) {
    const [kind, id] = kindAndId(thing);
    return own(own(bundle.faces, kind), id + "+".repeat(thing.tier ?? 0));
}
export function rulesOf(thing) {
    const entry = entryOf(thing);
    return entry?.rules_text || entry?.description || "";
}
export function isSame(one, other) {
    return one.entry === other.entry && one.tier === other.tier;
}
/** Each keyword in the text, with what it means. */
export function keywordsIn(text) {
    const lower = text.toLowerCase();
    return [...keywords].filter(([word]) => lower.includes(word.toLowerCase()));
}
