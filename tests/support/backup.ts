/** A backup of `count` finished games between Lin and Ana, each a minute after the last. */
export function backup(count: number): string {
  const nodes = "h8 h9 i8 i9 j8 j9 k8 k9 l8".split(" ").map((play) => ({ play }));
  const players = [{ name: "Lin" }, { name: "Ana" }];
  const game = (index: number): [number, object] => [
    1000 * index,
    {
      format: "gobang",
      version: 1,
      players,
      tags: { started: `${1.7e12 + 60_000 * index}` },
      nodes,
    },
  ];
  const games = Object.fromEntries(Array.from({ length: count }, (_, index) => game(index)));
  return JSON.stringify({ format: "gobang-backup", version: 1, games });
}
