import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import test from "node:test";

const assets = new URL("../../Templates/assets/", import.meta.url);

test("no style rule is nested in another, which Safari reads only from 17.2", () => {
  for (const folder of readdirSync(assets).filter((name) => name.endsWith(".css"))) {
    for (const file of readdirSync(new URL(folder, assets))) {
      const text = readFileSync(new URL(`${folder}/${file}`, assets), "utf8");
      const rules = text.replace(/\/\*.*?\*\/|".*?"|\{\{.*?\}\}/gs, "");
      const open = [];
      for (const [, prelude, sign] of rules.matchAll(/([^{};]*)([{};])/g)) {
        if (sign === "}") open.pop();
        if (sign !== "{") continue;
        assert.deepEqual(open.filter((outer) => !outer.startsWith("@")), [], `${folder}/${file}: ${prelude}`);
        open.push(prelude.trim());
      }
    }
  }
});
