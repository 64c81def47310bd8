// Usage: node loop.js PYTHON ST_DAP PROJECT. Plays the live loop, and prints what it saw as JSON.
const fs = require("fs");
const path = require("path");
const { DebugClient } = require("@vscode/debugadapter-testsupport");

async function main(python, adapter, cwd) {
  const file = path.join(cwd, "src", "Demo", "Cart.class.st");
  const source = fs.readFileSync(file, "utf8");
  const line = source.split("\n").findIndex((each) => each.includes("sum := 0")) + 1;
  const client = new DebugClient(python, adapter, "pharo");
  client.defaultTimeout = 90000;
  let printed = "";
  client.on("output", ({ body }) => (printed += body.category === "stdout" ? body.output : ""));
  await client.start();

  await client.hitBreakpoint({ cwd, expression: "Cart new add: 10; total" }, { path: file, line });
  const threadId = (await client.threadsRequest()).body.threads[0].id;
  await Promise.all([client.assertStoppedLocation("step", { path: file, line: line + 1 }), client.nextRequest({ threadId })]);
  await client.setBreakpointsRequest({ source: { path: file }, breakpoints: [] });
  const [stack] = await Promise.all([
    client.assertStoppedLocation("exception", { path: file, line: line + 1 }),
    client.continueRequest({ threadId }),
  ]);
  const scopes = await client.scopesRequest({ frameId: stack.body.stackFrames[0].id });
  const locals = await client.variablesRequest({ variablesReference: scopes.body.scopes[0].variablesReference });

  fs.writeFileSync(file, source.replace("self priceOf:", "self netPriceOf:"));
  await Promise.all([client.waitForEvent("terminated"), client.restartRequest({})]);
  await client.stop();
  console.log(JSON.stringify({ printed, locals: Object.fromEntries(locals.body.variables.map((v) => [v.name, v.value])) }));
}

main(...process.argv.slice(2)).catch((error) => {
  console.error(error);
  process.exit(1);
});
