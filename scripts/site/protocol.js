// Turns the one-line texts of `cloister bench --requests` into the JSON that the engine's worker takes, and back.

/** @param {string} line such as `analyse 1000 smith-eaton corpore-4 start f4-f5` */
export function requestJson(line) {
  const [verb, ...words] = line.split(" ");
  const figure = () => Number(words.shift());
  const task = verb === "play" ? { play: { level: figure(), seed: figure() } } : { analyse: { nodes: figure() } };
  const [rules, victory, position, ...turns] = words;
  return JSON.stringify({ task, rules, victory, position, turns });
}

/** @param {string} json */
export function replyLine(json) {
  const { Ok: reply, Err: reason } = JSON.parse(json);
  return reply ? `${reply.turn} score ${reply.score} depth ${reply.depth} nodes ${reply.nodes}` : String(reason);
}
