// Bundles the tab into the Python package. The result is committed, so installing needs no Node.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

const licences = ["preact", "uplot"].map(
  (name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8").replaceAll("\r", "").trim()}`,
);

await build({
  entryPoints: ["src/index.tsx"],
  outfile: "../tb_steptime/plugin/static/index.js",
  bundle: true,
  format: "esm",
  target: "es2021",
  minify: true,
  loader: { ".css": "text" },
  footer: { js: `/*! Bundled libraries:\n\n${licences.join("\n\n")}\n*/` },
});
