// Serves dist/ under a sub-path, gzipped as a real host would, for the tests and the benchmark.
import { createServer } from "node:http";
import sirv from "sirv";

const FOLDER = "/games/gobang";
const files = sirv("dist", { dev: true, gzip: true });

createServer((request, response) => {
  if (request.url?.startsWith(`${FOLDER}/`)) {
    request.url = request.url.slice(FOLDER.length);
    files(request, response);
  } else {
    response.writeHead(404).end();
  }
}).listen(Number(process.argv[2]), "127.0.0.1");
