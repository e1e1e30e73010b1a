// Renders the installed app's icons: icon.svg on wood, within the circle that a mask leaves.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";

const icon = readFileSync("assets/images/icon.svg", "utf8");
const wood = icon.match(/fill="(#\w+)"/)?.[1];
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:14vw;overflow:hidden;background:${wood}">${icon}`);
  await page.screenshot({ path: `assets/images/icon-${size}.png` });
}
await browser.close();
