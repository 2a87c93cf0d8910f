// Draws messages that the bot sent to the stand-in Discord, at the width of a phone.
//
//   node screenshot.js TRANSCRIPT.json OUT.png [--only 3,4,7] [--columns 3] [--light] [--public]
//
// Each stand-in test leaves a transcript in target/tmp/transcripts: its messages as they were when it ended.
// @ts-check

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import markdown from "discord-markdown-parser";
import { buildSync } from "esbuild";

import { PHONE, launch } from "./browser.js";

/** @typedef {{ type: string, content?: string | Node[], id?: string, name?: string }} Node */
/** @typedef {{ title?: string, description?: string, color: number, fields?: { name: string, value: string }[], footer?: { text: string }, image?: { url: string }, thumbnail?: { url: string }, author?: { name: string, icon_url?: string } }} Embed */
/** @typedef {{ type: number, label?: string, style?: number, placeholder?: string, options?: { label: string, default?: boolean }[] }} Control */
/** @typedef {{ filename: string, path?: string }} Upload */
/** @typedef {{ body: { content?: string, embeds?: Embed[], attachments?: Upload[], components?: { components: Control[] }[] }, private_to: number | null }} Message */


/** @type {Record<number, string>} The stand-in's members, roles and channels. */
const NAMES = { 101: "gm", 102: "ann", 103: "bob", 104: "cat", 105: "dan", 77: "Fans", 30: "arena", 32: "stands" };

/** @type {Record<string, string>} */
const TAGS = { strong: "b", em: "i", underline: "u", strikethrough: "s", spoiler: "discord-spoiler", url: "discord-link", autolink: "discord-link", link: "discord-link", inlineCode: "discord-code", blockQuote: "discord-quote" };

const AVATAR = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><circle cx="20" cy="20" r="20" fill="#d9483b"/></svg>')}`;

/** @type {(text: string) => string} */
const plain = (text) => text.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);

/** @type {(node: Node) => string} */
function draw(node) {
  const inside = Array.isArray(node.content) ? node.content.map(draw).join("") : plain(node.content ?? node.name ?? "");
  if (node.id) return `<discord-mention type="${node.type}">${NAMES[Number(node.id)] ?? "thread"}</discord-mention>`;
  if (node.type === "timestamp") return "<discord-time>in a day</discord-time>";
  if (node.type === "br" || node.type === "newline") return "<br>";
  if (node.type === "inlineCode") return `<discord-code>${inside.replaceAll(" ", "&nbsp;")}</discord-code>`;
  return TAGS[node.type] ? `<${TAGS[node.type]}>${inside}</${TAGS[node.type]}>` : inside;
}

/** @type {(text?: string) => string} The parser knows only ids as long as real ones. */
function marked(text = "") {
  const padded = text.replace(/<(@&?|#)(\d+)>/g, (_, sigil, id) => `<${sigil}${id.padStart(18, "0")}>`);
  return markdown.parse(padded, "extended").map(draw).join("");
}

/** @type {(embed: Embed, uploads?: Upload[]) => string} */
function embed({ title = "", description, color, fields = [], footer, image, thumbnail, author }, uploads = []) {
  /** @type {(attribute: string, url?: string) => string} */
  const picture = (attribute, url) => {
    const path = uploads.find((upload) => url === `attachment://${upload.filename}`)?.path;
    return path ? `${attribute}="data:image/png;base64,${readFileSync(path, "base64")}"` : "";
  };
  const pictures = [picture("image", image?.url), picture("thumbnail", thumbnail?.url), picture("author-image", author?.icon_url)];
  const drawn = fields.map(({ name, value }) => `<discord-embed-field field-title="${plain(name)}">${marked(value)}</discord-embed-field>`);
  return `<discord-embed slot="embeds" color="#${color.toString(16).padStart(6, "0")}" embed-title="${plain(title)}" author-name="${plain(author?.name ?? "")}" ${pictures.join(" ")}>
${description ? `<discord-embed-description slot="description">${marked(description)}</discord-embed-description>` : ""}
    ${drawn.length ? `<discord-embed-fields slot="fields">${drawn.join("")}</discord-embed-fields>` : ""}
    ${footer ? `<discord-embed-footer slot="footer">${plain(footer.text)}</discord-embed-footer>` : ""}
  </discord-embed>`;
}

/** @type {(control: Control) => string} */
function control({ label = "", style = 2, placeholder = "", options }) {
  if (!options) return `<discord-button type="${["primary", "secondary", "success", "destructive"][style - 1]}">${plain(label)}</discord-button>`;
  const shown = options.find((option) => option.default)?.label ?? placeholder;
  return `<discord-string-select-menu placeholder="${plain(shown)}"></discord-string-select-menu>`;
}

/** @type {(message: Message) => string} */
function message({ body, private_to }) {
  const rows = (body.components ?? []).map((row) => `<discord-action-row>${row.components.map(control).join("")}</discord-action-row>`);
  return `<discord-message author="neobowl" bot avatar="${AVATAR}" timestamp=" " ${private_to ? "ephemeral" : ""}>
    ${marked(body.content)}${(body.embeds ?? []).map((one) => embed(one, body.attachments)).join("")}
    <discord-attachments slot="components">${rows.join("")}</discord-attachments>
  </discord-message>`;
}

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string" }, columns: { type: "string", default: "1" }, light: { type: "boolean" }, public: { type: "boolean" } },
});
const [transcript, picture] = positionals;
/** @type {Message[]} */
const all = JSON.parse(readFileSync(transcript, "utf8")).messages.filter((/** @type {Message} */ one) => !values.public || !one.private_to);
const chosen = values.only?.split(",").map((place) => all[Number(place)]) ?? all;
const phones = chosen.map((one) => `<discord-messages no-background ${values.light ? "light-theme" : ""}>${message(one)}</discord-messages>`);

const resolveDir = fileURLToPath(new URL(".", import.meta.url));
const components = buildSync({ stdin: { contents: 'import "@skyra/discord-components-core"', resolveDir }, bundle: true, write: false });
const browser = await launch();
const page = await browser.newPage({ viewport: { width: PHONE * Number(values.columns), height: 100 }, deviceScaleFactor: 1.5, offline: true });
await page.setContent(`<!doctype html><style>
  main { padding-bottom: 12px; columns: ${values.columns}; column-gap: 0 }
  body { margin: 0; background: ${values.light ? "#fff" : "#313338"} }
  discord-messages { break-inside: avoid; border: 0 }
  discord-message { padding-right: 8px; margin-block: 8px 0 }
  discord-action-row { flex-wrap: wrap }
  discord-string-select-menu { width: 300px }
</style><main>${phones.join("")}</main>`);
await page.addScriptTag({ content: components.outputFiles[0].text });
await page.waitForFunction(() => customElements.get("discord-message"));
await page.screenshot({ path: picture, fullPage: true });
await browser.close();
