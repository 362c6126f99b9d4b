// Shows input that the server has yet to answer. It is only a guess, which the next frame replaces.

/**
 * @typedef {import("./nodes.js").PageNode} Shown
 * @typedef {{touch?: number | null, slide?: number, key?: string, button?: string, fill?: string}} Pressed
 */

/**
 * The `nodes`, as they are likely to be once the `inputs` are taken.
 * @param {Shown[]} nodes
 * @param {(string | Pressed)[]} inputs
 * @param {Shown[]} tappedButtons Those of a word that has been tapped out.
 * @returns {Shown[]}
 */
export function foresee(nodes, inputs, tappedButtons) {
  const fills = inputs.flatMap((input) => (typeof input === "object" && input.fill !== undefined ? [input.fill] : []));
  const board = nodes.find(({ kind, isLive }) => kind === "board" && isLive);
  if (!board || inputs.length === 0)
    return nodes.map((node) => (node.kind === "field" ? { ...node, note: fills.at(-1) ?? node.note } : node));

  const draft = nodes.find(({ kind }) => kind === "draft");
  const isOwn = (/** @type {Shown} */ node) =>
    node.kind === "button" && tappedButtons.some(({ text }) => text === node.text);
  const word = {
    path: draft ? board.path : [],
    letters: draft ? draft.text + draft.note : "",
    isTapped: nodes.some(isOwn),
  };
  const { path, letters, isTapped } = guessWord(word, inputs, board);
  const rows = board.rows.map((row, y) =>
    row.map((tile, x) => tile && { ...tile, ink: path.includes(y * row.length + x) ? "Lit" : "Strong" }),
  );
  const guessed = [
    { ...board, rows, path },
    ...(letters ? [{ ...board, kind: "draft", text: letters, note: "" }] : []),
  ];
  const rest = nodes.filter((node) => node !== draft && !isOwn(node));
  return [...rest.flatMap((node) => (node === board ? guessed : [node])), ...(isTapped ? tappedButtons : [])];
}

/**
 * @param {{path: number[], letters: string, isTapped: boolean}} word
 * @param {(string | Pressed)[]} inputs
 * @param {Shown} board
 */
function guessWord({ path, letters, isTapped }, inputs, { rows }) {
  const [tiles, columns] = [rows.flat(), rows[0].length];
  /** @type {(one: number, other: number) => boolean} */
  const touches = (one, other) =>
    Math.abs((one % columns) - (other % columns)) < 2 &&
    Math.abs(Math.floor(one / columns) - Math.floor(other / columns)) < 2;
  /** Unknown for a gesture that the server has seen begin. @type {boolean=} */
  let endsOnRelease;
  for (const input of inputs) {
    const { touch, slide, key = "", button } = typeof input === "object" ? input : /** @type {Pressed} */ ({});
    const [cell, last] = [touch ?? slide, path.at(-1)];
    if (cell !== undefined) {
      const before = path.includes(cell) ? path.slice(0, path.indexOf(cell)) : touches(cell, last ?? cell) ? path : [];
      endsOnRelease = slide !== undefined || cell === last;
      path = [...before, cell];
      letters = path.map((step) => tiles[step]?.text.toUpperCase()).join("");
    } else if (/^\p{L}$/u.test(key)) letters += key.toUpperCase();
    else if (key === "Backspace") letters = letters.slice(0, -1);
    else if (input === "release" && !endsOnRelease) isTapped ||= endsOnRelease === false;
    else if (button !== "Rotate") [path, letters, isTapped] = [[], "", false];
  }
  return { path, letters, isTapped };
}
