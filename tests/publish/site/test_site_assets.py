"""Minifying leaves the text in scripts and styles alone, and a page finds all of its modules."""

import re
from pathlib import Path

from doublets.publish.site import assets
from doublets.publish.site.assets import all_modules, minified_script, minified_styles, modules_for

STATIC = Path(assets.__file__).parent / "static"


def test_text_that_looks_like_a_comment_is_kept():
    script = 'say("cold // warm", `cold /* ${to} */  warm`, /cold  \\/\\/ warm/); // a comment\n'
    kept = b'say("cold // warm",`cold /* ${to} */  warm`,/cold  \\/\\/ warm/);'
    assert minified_script(script) == kept
    styles = 'p::after {\n  content: "cold // warm /* */"; /* a comment */\n}\n'
    assert minified_styles(styles) == b'p::after{content:"cold // warm /* */"}'


def test_no_module_has_a_literal_that_rjsmin_would_change():
    inner_template = re.compile(r"\$\{[^}`]*(`[^`]*`)")
    pattern_after_arrow = re.compile(r"=>\s*(/(?![/*])(?:\\.|[^/\n])+/)")
    modules = all_modules()
    assert modules
    for name, minified in modules.items():
        source = (STATIC / name).read_text("utf-8")
        for literal in inner_template.findall(source) + pattern_after_arrow.findall(source):
            assert literal in minified.decode(), f"{name}: give {literal} a name of its own"


def test_a_browser_reads_the_same_rules_in_minified_styles(browser):
    read = """(source) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(source);
      return [...sheet.cssRules].map((rule) => rule.cssText).join("");
    }"""
    with browser.new_page() as page:

        def rules(source):
            # The value of a custom property keeps its spaces as they were typed.
            spaced = re.sub(r"\s+", " ", page.evaluate(read, source))
            return re.sub(r"(?<=[,(]) | (?=[,)])", "", spaced).split(";")

        for path in [STATIC.parents[1] / "theme.css", *STATIC.rglob("*.css")]:
            source = path.read_text("utf-8")
            assert rules(minified_styles(source).decode()) == rules(source), path.name


def test_every_form_of_import_is_followed():
    sources = {
        "pages/a.js": """
            import {
              b,
            } from "../b.js";
            import "./c.js";
            // import { gone } from "./gone.js";
            const load = () => import("./later.js");
        """,
        "b.js": 'export { d as b } from "./d.js";',
        "d.js": 'import * as c from "./pages/c.js";',
        "pages/c.js": "",
        "pages/later.js": "",
    }
    code = {name: minified_script(source) for name, source in sources.items()}
    assert modules_for("pages/a.js", code) == ["pages/a.js", "b.js", "pages/c.js", "d.js"]
    assert set(modules_for("pages/a.js", code, later=True)) == set(sources)
