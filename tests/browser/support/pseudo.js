// A language made from our English messages, with each Latin letter changed for one of another script.

import { readdirSync, readFileSync } from "node:fs";

const SCRIPTS = { he: "אבצדעפגהיזכלמנוףקרסטשךםץןח", ar: "ابصدعفغهيجكلمنوحقرستطثشخذز" };

/** Ids, variants' keys, placeables and tags; then squares, turns and a formula's letters. */
const KEPT = /^ *[-.]?[\w-]+ =(?= |$)(?<!^ +\w+ =)|^ *\*?\[[\w-]+\]|\{[^{}\n]*(?:\}|->)|<i>\w<\/i>|<\/?[bi]>|\w*\d\w*/.source;

export const inScript = (text, language) => text.replace(/[a-z]/gi, (letter) => SCRIPTS[language][parseInt(letter, 36) - 10]);

/** Serves it as a host's edition would, without the messages whose ids match `untranslated`. */
export function publishPseudo(site, language, untranslated = /^$/) {
  const english = readdirSync("static/lang/en").map((name) => readFileSync(`static/lang/en/${name}`, "utf8"));
  const entries = english.join("\n").replace(/^#.*\n/gm, "").split(/^(?=[a-z-])/m);
  const words = entries
    .filter((entry) => !untranslated.test(entry.split(" ")[0]))
    .join("")
    .replace(new RegExp(`(${KEPT})|[a-zA-Z]+`, "gm"), (word, kept) => kept ?? inScript(word, language));
  const files = { "cloister.json": JSON.stringify({ messages: { [language]: "pseudo.ftl" } }), "pseudo.ftl": words };
  site.fault = (path, reply) => {
    const body = files[path.split("/").at(-1)];
    return body ? { status: 200, headers: {}, body } : reply;
  };
}
