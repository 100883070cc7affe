"""The static site: a daily game, practice, a solver, an explorer, a guide and the report.

`build.build_site` returns its files; `folder.write_folder` saves them; `preview.Preview` serves
them. docs/site.md describes the result.
"""
