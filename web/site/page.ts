// The page, from the same index.html as the server's. A static host sends no headers for it, so its
// content security policy is in the page.
import { readFileSync } from "node:fs";
import type { PageParts } from "../src/device/parts";

type Page = { parts: PageParts; policy: string; head: string[] };

const COMMON_POLICY = "default-src 'none'; base-uri 'none'; form-action 'none'";

export function pageOf({ parts, policy, head }: Page): string {
  const lines = [
    `<meta http-equiv="Content-Security-Policy" content="${COMMON_POLICY}; ${policy}" />`,
    '<meta name="referrer" content="no-referrer" />',
    ...head,
    `<script id="parts" type="application/json">${JSON.stringify(parts).replaceAll("<", "\\u003c")}</script>`,
  ];
  return readFileSync("index.html", "utf8")
    .replace(/^.*@version@.*\n/gm, "")
    .replace("  </head>", () => `    ${lines.join("\n    ")}\n  </head>`);
}
