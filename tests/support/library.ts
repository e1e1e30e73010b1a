/** An SGF library of about `nodes` moves: every third move to each of a number of openings. */
export function library(nodes: number): string {
  const letters = "abcdefghijklmno";
  const point = (index: number): string => letters[index % 15] + letters[Math.floor(index / 15)];
  const parts = ["(;GM[4]SZ[15]RU[freestyle]"];
  for (let first = 0, count = 0; count < nodes; first++) {
    parts.push(`(;B[${point(first)}]`);
    for (let second = 0; second < 225 && count < nodes; second++) {
      if (second === first) continue;
      parts.push(`(;W[${point(second)}]`);
      for (let third = 0; third < 225; third++) {
        if (third !== first && third !== second) parts.push(`(;B[${point(third)}])`);
      }
      parts.push(")");
      count += 224;
    }
    parts.push(")");
  }
  return `${parts.join("")})`;
}
