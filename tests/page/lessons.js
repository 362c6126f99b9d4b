// A lesson, from the teacher to a pupil and back.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { button, hears, inBrowser, newFolder, sees, wordhoard } from "./browser.js";

const field = (page, name) => page.getByRole("textbox", { name });

async function makeLesson(visit) {
  const page = await visit("lessons");
  await field(page, "Words").fill("café\t</script> A place for coffee.\n");
  await field(page, "Title").fill("Week 2");
  await sees(page, "1 word to spell");
  await button(page, "Save").click();
  await hears(page, "Saved");
  return page;
}

async function savedBy(page, press) {
  const [download] = await Promise.all([page.waitForEvent("download"), press()]);
  const path = join(newFolder(), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

test("a saved page is practised, handed in and marked", () =>
  inBrowser({}, async (visit) => {
    const teacher = await makeLesson(visit);
    await button(teacher, "Share").click();
    const copy = await savedBy(teacher, () => button(teacher, "Save as a page").click());

    let work;
    await inBrowser({}, async (visit) => {
      const pupil = await visit("practice", copy);
      await button(pupil, "Start").click();
      for (const typed of ["cafe", "café"]) {
        await field(pupil, "Spelling").fill(typed);
        await pupil.keyboard.press("Enter");
        await button(pupil, /Go on|Hand in/).waitFor();
        if (await button(pupil, "Go on").isVisible()) await button(pupil, "Go on").click();
      }
      await button(pupil, "Hand in").click();
      await field(pupil, "name").fill("Zoë");
      work = await savedBy(pupil, () => pupil.keyboard.press("Enter"));
    });
    assert.match(wordhoard(["class", work, "--csv"]), /^Zoë,café,2,wrong,cafe$/m);

    await teacher.reload();
    await button(teacher, "Week 2").click();
    await button(teacher, "Class").click();
    const [chooser] = await Promise.all([teacher.waitForEvent("filechooser"), button(teacher, "Add files").click()]);
    await chooser.setFiles([work, work]);
    await teacher.getByRole("row", { name: "Zoë Right later cafe" }).waitFor();
  }));

test("Print gives the browser the sheets", () =>
  inBrowser({}, async (visit) => {
    const page = await makeLesson(visit);
    await button(page, "Print").click();
    await page.getByLabel("Copies").selectOption({ label: "3" });
    await button(page, "Print").click();
    const sheets = page.frameLocator("iframe").locator("section.copy");
    await sheets.first().waitFor({ state: "attached" });
    assert.equal(await sheets.count(), 3);
  }));
