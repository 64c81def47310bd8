/**
 * The Test Explorer's items. They come from the files, so that listing tests starts no image. A running image adds
 * the parameter cases, and a run adds whatever else it reports.
 */

import * as vscode from "vscode";
import { Location } from "vscode-languageclient";
import { TestResult } from "./protocol";
import { Server } from "./server";
import { plain } from "./ui";

/** `target` is what stlive takes: a package, a class, `Class>>selector`, or the id of one case. */
export interface TestName {
  root: string;
  target: string;
}

export class TestTree {
  readonly controller = vscode.tests.createTestController("stlive", "SUnit");
  private readonly byId = new Map<string, vscode.TestItem>();
  /** The items that the files do not list. */
  private readonly unlisted = new WeakSet<vscode.TestItem>();

  constructor(private readonly server: Server) {}

  async refresh(): Promise<void> {
    const { protocol2CodeConverter } = await this.server.started();
    const roots = [...this.server.projects.keys()];
    const found = await Promise.all(roots.map((uri) => this.server.ask("listTests", { uri })));
    const seen = new Set<vscode.TestItem>();
    const put = (parent: vscode.TestItem | undefined, name: TestName, label: string, place?: Location) => {
      const item = this.put(parent, name, label, place && protocol2CodeConverter.asLocation(place));
      seen.add(item);
      this.unlisted.delete(item);
      return item;
    };
    roots.forEach((root, index) => {
      for (const each of found[index] ?? []) {
        const inPackage = each.package
          ? put(undefined, { root, target: each.package }, each.package)
          : undefined;
        const inClass = put(inPackage, { root, target: each.name }, each.name, each.location);
        for (const { selector, location, cases } of each.tests) {
          const method = put(inClass, { root, target: `${each.name}>>${selector}` }, selector, location);
          if (!cases) continue;
          // They stay when the image stops.
          const current = new Set(
            cases.map((one) => put(method, { root, target: one.id }, one.case, location)),
          );
          for (const item of childrenOf(method.children)) {
            if (current.has(item)) this.unlisted.add(item);
            else this.remove(item);
          }
        }
      }
    });
    this.prune(this.controller.items, seen);
  }

  find(name: TestName): vscode.TestItem | undefined {
    return this.byId.get(idOf(name));
  }

  itemFor(root: string, test: TestResult): vscode.TestItem {
    const place = placeOf(test.path, test.line);
    const item = (
      target: string,
      label: string,
      parent: () => vscode.TestItem | undefined,
      at?: vscode.Location,
    ) => {
      const known = this.find({ root, target });
      if (known) return known;
      const added = this.put(parent(), { root, target }, label, at);
      this.unlisted.add(added);
      return added;
    };
    if (isOfExamples(test.id)) {
      const examples = () => item(`${test.package}[examples]`, `${test.package} examples`, () => undefined);
      const example = item(test.id, test.id, examples, place);
      if (example.uri?.toString() === place?.uri.toString()) example.range = place?.range;
      return example;
    }
    const ofPackage = () => item(test.package, test.package, () => undefined);
    const ofClass = () => item(test.class, test.class, ofPackage);
    const ofMethod = () => item(`${test.class}>>${test.selector}`, test.selector, ofClass, place);
    return test.case === undefined ? ofMethod() : item(test.id, test.case, ofMethod, place);
  }

  /** For items that a whole run has not reported: a case or a test that the image no longer has. */
  forgetUnlisted(items: Iterable<vscode.TestItem>): void {
    for (const item of items) if (this.unlisted.has(item)) this.remove(item);
  }

  /** An item that is there already is kept, with its results. */
  private put(
    parent: vscode.TestItem | undefined,
    name: TestName,
    label: string,
    place?: vscode.Location,
  ): vscode.TestItem {
    const siblings = parent?.children ?? this.controller.items;
    const id = idOf(name);
    let item = siblings.get(id);
    if (!item || item.uri?.toString() !== place?.uri.toString()) {
      if (item) this.remove(item);
      item = this.controller.createTestItem(id, plain(label), place?.uri);
      siblings.add(item);
      this.byId.set(id, item);
    }
    item.range = place?.range;
    return item;
  }

  private prune(items: vscode.TestItemCollection, listed: Set<vscode.TestItem>): void {
    for (const item of childrenOf(items)) {
      const isInOpenProject = this.server.projects.has(nameOf(item).root);
      if (listed.has(item) || (this.unlisted.has(item) && isInOpenProject)) this.prune(item.children, listed);
      else this.remove(item);
    }
  }

  private remove(item: vscode.TestItem): void {
    for (const each of withDescendants(item)) if (this.byId.get(each.id) === each) this.byId.delete(each.id);
    (item.parent?.children ?? this.controller.items).delete(item.id);
  }
}

/** Examples in comments are no part of a run of all tests, so they get their items only once they have run. */
export function isOfExamples(target: string): boolean {
  return /\[example(s| \d+)\]$/.test(target);
}

function idOf({ root, target }: TestName): string {
  return JSON.stringify([root, target]);
}

export function nameOf(item: vscode.TestItem): TestName {
  const [root, target] = JSON.parse(item.id) as [string, string];
  return { root, target };
}

export function childrenOf(items: vscode.TestItemCollection): vscode.TestItem[] {
  return [...items].map(([, item]) => item);
}

export function withDescendants(item: vscode.TestItem): vscode.TestItem[] {
  return [item, ...childrenOf(item.children).flatMap(withDescendants)];
}

export function placeOf(
  path: string | null | undefined,
  line: number | undefined,
): vscode.Location | undefined {
  return path && line
    ? new vscode.Location(vscode.Uri.file(path), new vscode.Position(line - 1, 0))
    : undefined;
}
