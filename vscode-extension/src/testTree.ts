/** The Test Explorer's items. They come from the files, so that listing tests starts no image. */

import * as vscode from "vscode";
import { Location } from "vscode-languageclient";
import { Server } from "./server";
import { plain } from "./ui";

/** `target` is what stlive takes: a package, a class, or `Class>>selector`. */
export interface TestName {
  root: string;
  target: string;
}

export class TestTree {
  readonly controller = vscode.tests.createTestController("stlive", "SUnit");

  constructor(private readonly server: Server) {}

  async refresh(): Promise<void> {
    const { protocol2CodeConverter } = await this.server.started();
    const roots = [...this.server.projects.keys()];
    const found = await Promise.all(roots.map((uri) => this.server.ask("listTests", { uri })));
    const seen = new Set<vscode.TestItem>();
    const put = (parent: vscode.TestItem | undefined, name: TestName, label: string, place?: Location) => {
      const item = this.put(parent, name, label, place && protocol2CodeConverter.asLocation(place));
      seen.add(item);
      return item;
    };
    roots.forEach((root, index) => {
      for (const each of found[index] ?? []) {
        const inPackage = each.package
          ? put(undefined, { root, target: each.package }, each.package)
          : undefined;
        const inClass = put(inPackage, { root, target: each.name }, each.name, each.location);
        for (const { selector, location } of each.tests) {
          put(inClass, { root, target: `${each.name}>>${selector}` }, selector, location);
        }
      }
    });
    prune(this.controller.items, seen);
  }

  /** An item that is there already is kept, with its results. */
  put(
    parent: vscode.TestItem | undefined,
    name: TestName,
    label: string,
    place?: vscode.Location,
  ): vscode.TestItem {
    const siblings = parent?.children ?? this.controller.items;
    const id = idOf(name);
    let item = siblings.get(id);
    if (!item || item.uri?.toString() !== place?.uri.toString()) {
      item = this.controller.createTestItem(id, plain(label), place?.uri);
      siblings.add(item);
    }
    item.range = place?.range;
    return item;
  }

  /** Classes and single tests, by id. */
  index(): Map<string, vscode.TestItem> {
    return new Map(
      childrenOf(this.controller.items)
        .flatMap(withDescendants)
        .map((item) => [item.id, item]),
    );
  }
}

export function idOf({ root, target }: TestName): string {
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

function prune(items: vscode.TestItemCollection, kept: Set<vscode.TestItem>): void {
  for (const item of childrenOf(items)) {
    if (kept.has(item)) prune(item.children, kept);
    else items.delete(item.id);
  }
}
