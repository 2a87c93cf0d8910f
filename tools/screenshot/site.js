// Opens every page of an exported site in Chromium at the width of a phone, in light and dark, and fails if one
// asks for anything but its portraits, runs anything or is wider than the screen. With OUT it also saves a picture of each.
//
//   node site.js SITE [OUT]
// @ts-check
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { PHONE, launch } from "./browser.js";

const [site, out] = process.argv.slice(2);
const files = readdirSync(site).filter((name) => name.endsWith(".html"));
assert.ok(files.includes("index.html"), `${site} has no index.html`);

const browser = await launch();
try {
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    const page = await browser.newPage({ viewport: { width: PHONE, height: 800 }, colorScheme, offline: true });
    /** @type {string[]} */
    let events = [];
    page.on("request", (request) => /^file:.*\/portrait-\d+\.png$/.test(request.url()) || events.push(request.url()));
    page.on("dialog", (dialog) => events.push(dialog.message()) && dialog.dismiss());
    page.on("console", (message) => events.push(message.text()));
    for (const file of files) {
      const address = pathToFileURL(resolve(site, file)).href;
      events = [];
      await page.goto(address);
      assert.deepEqual(events, [address], `${file} did more than load`);
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= PHONE, `${file} is too wide`);
      assert.equal(await page.locator("img:not(.portrait), script, iframe").count(), 0, `${file} has markup that it should not`);
      assert.ok(await page.evaluate(() => [...document.images].every((it) => it.naturalWidth > 0)), `${file} lacks a portrait`);
      if (out) await page.screenshot({ path: join(out, `${file}.${colorScheme}.png`), fullPage: true });
    }
    await page.goto(pathToFileURL(resolve(site, "index.html")).href);
    await page.locator("a.tie").first().click();
    assert.ok(await page.locator("article p").first().isVisible(), "the bracket leads to no chapter");
    await page.getByText("The full log").click();
    assert.ok(await page.locator("blockquote, .roll, .ruling").first().isVisible(), "the chapter leads to no log");
    await page.locator("#mechanics").uncheck();
    assert.equal(await page.locator(".roll:visible, .ruling:visible").count(), 0, "the dice cannot be hidden");
  }
} finally {
  await browser.close();
}
console.log(`${files.length} pages are sound.`);
