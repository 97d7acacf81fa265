// Drives pages that keymaze wrote, opened from disk in headless Chromium. Run by scripts/test-page,
// which names the two programs in KEYMAZE and CHROMIUM.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const SMALL = "5 7\nb..#..X\n.#.#.#R\n..*B...\n.###.#.\n....#r.\n\n0 0\n";
const MARKUP = `<img src=x onerror="console.error('ran')"><!--`;
const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

const folder = mkdtempSync(join(tmpdir(), "keymaze-page-"));
const pageFile = join(folder, "page.html");
let browser;

function keymaze(args, status = 0) {
  const run = spawnSync(process.env.KEYMAZE, args, { cwd: folder, encoding: "utf8" });
  assert.equal(run.status, status, run.stderr);
  return run.stdout;
}

/** Writes the page for a maze, and returns what `solve` says of it. */
function explain(maze, args = [], name = "maze.txt") {
  writeFileSync(join(folder, name), maze);
  keymaze(["explain", ...args, "--html", pageFile, name]);
  return JSON.parse(keymaze(["solve", "--json", name]));
}

/** An open room with the given tiles, by "row,column". */
function room(rows, columns, tiles) {
  const line = (row) => Array.from({ length: columns }, (_, at) => tiles[`${row},${at}`] ?? ".");
  return Array.from({ length: rows }, (_, row) => `${line(row).join("")}\n`).join("");
}

/** Opens the latest page. Any error, message or request fails the test. */
async function visit(drive, options = {}) {
  const page = await browser.newPage(options);
  const url = pathToFileURL(pageFile).href;
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url() === url || faults.push(request.url()));
  await page.goto(url);
  assert.deepEqual(faults, []);
  await drive(page, async (selector, pattern) =>
    assert.match(await page.innerText(selector), pattern),
  );
  assert.deepEqual(faults, []);
  await page.close();
}

const pictures = (page) => page.$$eval(".layer canvas", (all) => all.map((one) => one.toDataURL()));
const layerNames = (page) => page.$$eval(".layer", (all) => all.map((one) => one.dataset.keys));

describe("the page", () => {
  before(async () => {
    const args = [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ];
    browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
  });
  after(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  it("steps and scrubs through the search to the solver's answer", async () => {
    const { steps } = explain(SMALL);
    await visit(async (page, shows) => {
      await shows("h1", new RegExp(`takes ${steps} steps`));
      assert.deepEqual(await layerNames(page), ["{}", "{b}"]);
      const finished = await pictures(page);

      await page.click("#restart");
      await shows('[data-keys="{}"]', /0 visited, 1 queued/);
      const fresh = await pictures(page);
      await page.click("#forward");
      await shows("#narration", /takes \(2,2\) with \{\}, 0 steps from the start, and queues 2/);
      await shows('[data-keys="{}"]', /1 visited, 2 queued/);
      const stepped = await pictures(page);
      assert.notEqual(stepped[0], fresh[0]);
      assert.equal(stepped[1], fresh[1]);

      await page.fill("#scrub", await page.getAttribute("#scrub", "max"));
      await shows("#narration", new RegExp(`\\(0,6\\) with \\{b\\}, ${steps} steps.*the goal`));
      assert.deepEqual(await pictures(page), finished);
    });
  });

  it("walks the solver's route by keyboard, and lifts the walker at the key", async () => {
    const { route } = explain("2 5\n.*.BX\nb####\n\n0 0\n");
    await visit(async (page, shows) => {
      await page.focus("#mode-search");
      await page.keyboard.press("ArrowRight");
      await page.keyboard.press("Tab");
      let [row, column] = [0, 1];
      for (const [index, move] of [...route].entries()) {
        await page.keyboard.press("ArrowRight");
        [row, column] = [row + STEPS[move][0], column + STEPS[move][1]];
        await shows("#narration", new RegExp(`is at \\(${row},${column}\\)`));
        assert.equal(await page.getAttribute(".here", "data-keys"), index < 1 ? "{}" : "{b}");
        assert.equal(await page.locator("#arcs path").count(), index < 1 ? 0 : 1);
      }
      await page.keyboard.press("Shift+ArrowLeft");
      await shows('#legs [aria-current="true"]', /2 steps to key b/);
    });
  });

  it("plays, pauses, and stops where the searches part", async () => {
    explain(SMALL, ["--pitfall", "door-revisit"]);
    await visit(async (page, shows) => {
      const parting = await page.inputValue("#scrub");
      await page.fill("#scrub", String(parting - 2));
      assert.equal(await page.isVisible("#parted"), false);
      await page.keyboard.press("Space");
      await page.waitForSelector("#parted");
      await shows("#play", /Play/);
      assert.equal(await page.inputValue("#scrub"), parting);
      await shows("#right-says", /queues \(1,0\) with \{b\}/);
      await shows("#wrong-says", /skips it as seen/);
      await shows('[data-keys="{b}"] .wrong', /1 visited, 0 queued/);

      await page.click("#play");
      await page.waitForSelector("#parted", { state: "hidden" });
      await page.click("#play");
      await shows("#play", /Play/);
      await page.keyboard.press("End");
      await shows("#wrong-says", /finds no way/);
    });
  });

  it("shows the way to the state under the pointer", async () => {
    explain("1 3\n*.X\n\n0 0\n");
    await visit(async (page, shows) => {
      await page.hover(".layer canvas");
      await shows("#narration", /reaches \(0,1\) with \{\}, 1 step/);
    });
  });

  it("replays the witness of every pitfall, at phone width and in the dark", async () => {
    const phone = { viewport: { width: 360, height: 640 }, colorScheme: "dark" };
    for (const { name, dialects } of JSON.parse(keymaze(["pitfalls", "--json"]))) {
      keymaze(["explain", "--dialect", dialects.at(-1), "--pitfall", name, "--html", pageFile]);
      await visit(async (page, shows) => {
        await shows("#narration", /part.*Right search \w.*Wrong search \w/s);
        for (const key of ["End", "ArrowLeft", "Home"]) await page.keyboard.press(key);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      }, phone);
    }
  });

  it("follows four walkers", async () => {
    const { steps } = explain("#######\n#a@#@A#\n#####b#\n#c@#@B#\n#######\n");
    await visit(async (page, shows) => {
      await page.click("#legs li:last-child button");
      await shows("#narration", new RegExp(`(\\(\\d,\\d\\) ){4}with \\{a,b,c\\}, ${steps} steps`));
    });
  });

  it("stays small with 1,024 key sets, and says what it left out", async () => {
    const tiles = { "9,9": "@", "19,11": "^", "19,12": "*", "18,11": "*" };
    for (const [index, key] of [..."abcdefghij"].entries()) {
      tiles[`${(index * 7) % 17},${(index * 13) % 20}`] = key;
      tiles[`18,${index + 1}`] = "*";
      tiles[`19,${index + 1}`] = key.toUpperCase();
    }
    const { steps } = explain(`20 20 999\n${room(20, 20, tiles)}`, [
      "--pitfall",
      "no-bounds-check",
    ]);
    assert.ok(statSync(pageFile).size < 5e6);
    await visit(async (page, shows) => {
      await page.keyboard.press("End");
      await shows("#right-says", new RegExp(`${steps} steps from the start. That is the goal`));
      const shown = (await layerNames(page)).length;
      await shows(
        "header",
        new RegExp(`1,024 key sets.* ${(1024 - shown).toLocaleString("en")} layers`),
      );
      await page.click("#add-layer");
      assert.equal((await layerNames(page)).length, shown + 1);
    });
  });

  it("stays small on 100 × 100", async () => {
    const tiles = { "50,50": "*", "0,0": "b", "0,99": "y", "99,0": "r", "70,70": "g" };
    for (const [index, tile] of [..."BYRGX"].entries()) {
      tiles[`98,${95 + index}`] = "#";
      tiles[`99,${95 + index}`] = tile;
    }
    const { steps } = explain(`100 100\n${room(100, 100, tiles)}\n0 0\n`);
    assert.ok(statSync(pageFile).size < 5e6);
    await visit(async (page, shows) => {
      await page.fill("#scrub", "50000");
      await shows("#clock", /^50,000/);
      await page.click("#finish");
      await shows("#narration", new RegExp(`\\(99,99\\) with \\{b,y,r,g\\}, ${steps} steps`));
    });
  });

  it("keeps markup in a file's name as text", async () => {
    explain(SMALL, [], MARKUP);
    await visit(async (page) => {
      assert.ok((await page.innerText("#title")).includes(MARKUP));
      assert.equal(await page.locator("img").count(), 0);
    });
  });

  it("shows the failure that check found, with markup in the output as text", async () => {
    const output = `</script>${MARKUP}`;
    const check = ["check", "--dialect", "keytask", "--seed", "1", "--json", "--html", pageFile];
    const report = JSON.parse(keymaze([...check, "--", "echo", output], 1));
    await visit(async (page) => {
      assert.equal(await page.innerText("#verdict"), report.verdict);
      assert.equal(await page.textContent("#input"), report.input);
      assert.ok((await page.innerText("#actual")).includes(output));
      assert.equal(await page.locator("img").count(), 0);
    });
  });

  it("replays the pitfall that check diagnosed", async () => {
    const check = ["check", "--dialect", "keytask", "--seed", "1", "--html", pageFile];
    keymaze([...check, "--engine", "duplicate-key"], 1);
    await visit(async (_, shows) => {
      await shows("#diagnosis", /Diagnosis: duplicate-key/);
      await shows("#wrong-says", /as a wall/);
    });
  });
});
