"""The sheet maker's page of phonics chains shows what the library makes."""

from io import BytesIO

from pypdf import PdfReader

from doublets import load, make_chains
from doublets.publish.site.layout import site_layout
from doublets.publish.site.phonics import phonics_part


def words_of(order, focus, seed):
    made = make_chains(order=order, focus=focus, seed=seed)
    return [word for chain in made.chains for word in chain.words]


def test_a_teacher_chooses_a_lesson_and_prints_two_pages(visit, expect):
    page = visit("worksheets.html", locale="en-GB")
    page.get_by_role("link", name="Teaching phonics?").click()
    expect(page.locator("#script th")).to_have_text(words_of("england", "sh", 1))
    page.locator("#focus").select_option("a_e")
    page.get_by_role("button", name="Other chains").click()
    expect(page.locator("#set")).to_have_text("Set 2 of 3")
    words = words_of("england", "a-e", 2)
    expect(page.locator("#script th")).to_have_text(words)
    first_row, second_row = (page.locator("#frames li").nth(row) for row in (0, 1))
    assert (first_row.text_content(), second_row.text_content()) == (f"1{words[0]}", "2")
    assert len(PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages) == 2
    expect(visit(page.url).locator("#script th")).to_have_text(words)


def test_a_link_to_no_lesson_shows_the_example(visit, expect):
    page = visit("phonics.html#v=1&order=us&focus=zq&set=x")
    expect(page.locator("#focus")).to_have_value("sh")
    assert page.locator("option[value=m]").get_attribute("disabled") is not None


def test_the_page_needs_the_sheet_maker_and_the_bundled_english():
    def has_page(pages, dictionary):
        part = phonics_part(site_layout(pages, has_daily=True, has_clued=False), dictionary)
        assert bool(part.files) == bool(part.facts)
        return any(page.file == "phonics.html" for page in part.layout.pages)

    assert has_page(["worksheets"], load())
    assert not has_page(["solver"], load())
    assert not has_page(None, load(language="fr"))


def test_the_page_is_accessible_on_a_phone(visit, expect, axe_source):
    page = visit("phonics.html", color_scheme="dark", viewport={"width": 320, "height": 640})
    expect(page.locator("#script th").first).to_be_visible()
    page.evaluate(f"() => {{ {axe_source}\n}}")
    assert page.evaluate("async () => (await axe.run()).violations.map(({ id }) => id)") == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
