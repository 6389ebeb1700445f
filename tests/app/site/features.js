// Finds the browser features that scripts and style sheets use, as paths into MDN's table.

import { readFileSync } from "node:fs";
import { getLibFiles, ts } from "@ts-morph/common";
import { parse, walk } from "css-tree";

const LIBRARIES = new Map(getLibFiles().map(({ fileName, text }) => [`/lib/${fileName}`, text]));

/** For each use, the paths that it may have. The compiler says what each name belongs to. */
export function scriptFeatures(files, library) {
  const program = ts.createProgram(
    files,
    { allowJs: true, target: ts.ScriptTarget.ESNext, lib: ["lib.esnext.d.ts", library], types: [] },
    {
      ...ts.createCompilerHost({}),
      getDefaultLibLocation: () => "/lib",
      getSourceFile(name, version) {
        const text = LIBRARIES.get(name) ?? readFileSync(name, "utf8");
        return ts.createSourceFile(name, text, version, true);
      },
    },
  );
  const checker = program.getTypeChecker();
  const uses = [];

  function visit(node) {
    const declarations = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.declarations;
    const builtIn = (declarations || []).find((d) => LIBRARIES.has(d.getSourceFile().fileName));
    if (builtIn) {
      const owners = [builtIn.parent.name?.text];
      if (ts.isPropertyAccessExpression(node.parent) && node.parent.name === node) {
        const { expression } = node.parent;
        const type = checker.getApparentType(
          checker.getTypeAtLocation(expression).getNonNullableType(),
        );
        owners.push(expression.text, ...ancestry(type));
      }
      uses.push(pathsOf(owners.filter(Boolean), node.text));
    }
    ts.forEachChild(node, visit);
  }

  /** MDN lists a mixin's members under each interface that has them. */
  function ancestry(type) {
    const bases = (type.target ?? type).getBaseTypes?.() ?? [];
    return [type.symbol?.name, ...bases.flatMap(ancestry)];
  }

  for (const file of files) visit(program.getSourceFile(file));
  return uses;
}

function pathsOf(owners, name) {
  if (!owners.length) return [`api.${name}`, `javascript.builtins.${name}`, `api.Window.${name}`];
  return owners
    .map((owner) => owner.replace(/^Readonly|Constructor$|Object$(?<!^Object)/g, ""))
    .map((owner) => owner.replace(/^(Uint|Int|Float)\d+(Clamped)?Array$/, "TypedArray"))
    .flatMap((owner) => [
      `api.${owner}.${name}`,
      `api.${owner}.${name}_static`,
      `api.${owner}.${name.replace(/^on/, "")}_event`,
      `javascript.builtins.${owner}.${name}`,
      `javascript.builtins.${owner}.${name}.${name}`,
      `webassembly.api.${name}_static`,
    ]);
}

export function styleFeatures(files) {
  const uses = [];
  for (const file of files) {
    walk(parse(readFileSync(file, "utf8")), function (node) {
      const paths = {
        Declaration: [`properties.${node.property}`],
        Identifier: [`properties.${this.declaration?.property}.${node.name}`],
        Function: [`types.${node.name}`, `types.color.${node.name}`],
        Atrule: [`at-rules.${node.name}`],
        PseudoClassSelector: [`selectors.${node.name}`],
        PseudoElementSelector: [`selectors.${node.name}`],
        NestingSelector: ["selectors.nesting"],
      }[node.type];
      if (paths) uses.push(paths.map((path) => `css.${path}`));
    });
  }
  return uses;
}
