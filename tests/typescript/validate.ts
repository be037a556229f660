// Validates files against JSON Schemas: `node validate.js SCHEMA FILE [SCHEMA FILE…]`.

import Ajv from "ajv/dist/2020";
import { readFileSync } from "node:fs";
import { parse } from "smol-toml";

const read = (file: string): object => (file.endsWith(".toml") ? parse : JSON.parse)(readFileSync(file, "utf8"));

const args = process.argv.slice(2);
const ajv = new Ajv({ validateFormats: false, strictTypes: false });
for (let [schema, file] = args.splice(0, 2); schema && file; [schema, file] = args.splice(0, 2)) {
  const validate = ajv.compile(read(schema));
  if (!validate(read(file))) {
    console.error(file, ajv.errorsText(validate.errors));
    process.exitCode = 1;
  }
}
