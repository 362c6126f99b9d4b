// Joins a phone or the big screen to a party, whose game runs on the server.

import { byId, make, patch } from "./elements.js";
import { fit } from "./fit.js";
import { foresee } from "./foresight.js";
import { listen } from "./input.js";
import { openLine } from "./line.js";
import { elementOf } from "./nodes.js";
import { paint } from "./paint.js";

const banner = make("div.banner", { role: "alert" });
/** Most frames are like the last. */
let painted = "";

/** @type {Parameters<typeof openLine>[0]} */
function show({ frame, cutOff, stage, isScreen }, waiting, isCutOff) {
  const [notice, ...tappedButtons] = cutOff.nodes;
  patch(banner, isCutOff ? [elementOf(notice, 0)] : []);
  const likely = { ...frame, nodes: isScreen ? frame.nodes : foresee(frame.nodes, waiting, tappedButtons) };
  const text = JSON.stringify(likely);
  if (text === painted) return;
  painted = text;
  Object.assign(document.documentElement.dataset, { stage, front: isScreen ? "screen" : "phone" });
  paint(likely);
  if (isScreen) fit();
}

byId("sorry").hidden = true;
document.body.append(banner);
listen(openLine(show));
const refit = () => document.documentElement.dataset.front === "screen" && fit();
addEventListener("resize", refit);
document.fonts.addEventListener("loadingdone", refit);
