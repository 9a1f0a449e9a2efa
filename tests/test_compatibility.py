"""The check of the client against the oldest browsers finds what they lack, and nothing else."""

import re
import subprocess
from pathlib import Path

CHECK = Path(__file__).parents[1] / "scripts" / "compatibility" / "check.js"

TOO_NEW_STYLES = {
    "a { color: light-dark(red, blue) }": "css.types.color.light-dark",
    "a { --ink: light-dark(red, blue) }": "css.types.color.light-dark",
    "a { & b { top: 0 } }": "css.selectors.nesting",
    "a { @media print { top: 0 } }": "css.selectors.nesting",
    "a:is(b, :has(i)) { top: 0 }": "css.selectors.has",
    "a { user-select: none }": "css.properties.user-select",
    "a { color: rgb(from red r g b) }": "css.types.color.rgb.relative_syntax",
    'a { content: "x" / "" }': "css.properties.content.alt_text",
    "a { top: 1lh }": "css.types.length.lh",
    "@media (scripting: none) { a { top: 0 } }": "css.at-rules.media.scripting",
    "@starting-style { a { top: 0 } }": "css.at-rules.starting-style",
    "a { top: 0; .b { top: 0 } }": "css.selectors.nesting",
    "a { b:hover { top: 0 } }": "css.selectors.nesting",
}
TOO_NEW_SCRIPTS = {
    'document.body.ariaLabel = "";': "api.Element.ariaLabel",
    'Object.assign(document.body, { ariaLabel: "" });': "api.Element.ariaLabel",
    'document.querySelector("a")?.role;': "api.Element.role",
    "const { role } = document.body;": "api.Element.role",
    "AbortSignal.any([]);": "api.AbortSignal.any_static",
    "Object.groupBy([], String);": "javascript.builtins.Object.groupBy",
    "Promise.withResolvers();": "javascript.builtins.Promise.withResolvers",
    "new Set().union(new Set());": "javascript.builtins.Set.union",
    "requestIdleCallback(() => {});": "api.Window.requestIdleCallback",
    "new CloseWatcher();": "api.CloseWatcher",
    'document.addEventListener("scrollend", () => {});': "api.Document.scrollend_event",
}


def faults(folder, styles, scripts):
    """Each line of code that the check refuses, with the features that it names."""
    files = {"css": list(styles), "js": list(scripts)}
    for kind, lines in files.items():
        (folder / f"sample.{kind}").write_text("\n".join(lines), encoding="utf-8")
    run = subprocess.run(["node", CHECK, folder], capture_output=True, text=True, check=False)
    assert not run.stderr
    found = {}
    for kind, line, feature in re.findall(r"sample\.(\w+):(\d+) (\S+)", run.stdout):
        found.setdefault(files[kind][int(line) - 1], set()).add(feature)
    assert run.returncode == bool(found)
    return found


def test_each_feature_that_is_too_new_is_named_with_its_line(tmp_path):
    expected = {code: {feature} for code, feature in (TOO_NEW_STYLES | TOO_NEW_SCRIPTS).items()}
    assert faults(tmp_path, TOO_NEW_STYLES, TOO_NEW_SCRIPTS) == expected


def test_fallbacks_and_names_of_our_own_pass(tmp_path):
    styles = [
        "a { user-select: none; -webkit-user-select: none }",
        "@supports selector(:has(b)) { a:has(b) { top: 0 } }",
        "@media (width < 1px) { a { text-wrap: balance } }",
    ]
    scripts = [
        "const part = { role: 1, union() {} }; part.role; part.union();",
        "export function requestIdleCallback() {} requestIdleCallback();",
        "[].toSorted(); AbortSignal.timeout(1);",
    ]
    assert faults(tmp_path, styles, scripts) == {}
