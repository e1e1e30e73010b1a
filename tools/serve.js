// Serves dist/ under a sub-path, gzipped as a real host would, for the tests and the benchmark.
import { createServer } from "node:http";
import compression from "compression";
import sirv from "sirv";

const FOLDER = "/games/gobang";
const compress = /** @type {import("sirv").RequestHandler} */ (
  /** @type {unknown} */ (compression({ level: 9, threshold: 0 }))
);
const files = sirv("dist", { dev: true });

createServer((request, response) => {
  if (request.url?.startsWith(`${FOLDER}/`)) {
    request.url = request.url.slice(FOLDER.length);
    compress(request, response, () => files(request, response));
  } else {
    response.writeHead(404).end();
  }
}).listen(Number(process.argv[2]), "127.0.0.1");
