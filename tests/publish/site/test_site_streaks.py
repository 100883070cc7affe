"""Midnight, streaks and the archive. On 13 March 2027 the puzzle is COLD to WARM."""

import pytest

PAR = "cord card ward warm"


@pytest.mark.parametrize(
    ("zone", "moments"),
    [
        (
            "America/New_York",  # the 14th has 23 hours
            {"03-14T04:59": 1, "03-14T05:00": 2, "03-15T03:59": 2, "03-15T04:00": 3},
        ),
        (
            "Pacific/Auckland",  # the 4th has 25 hours
            {"04-03T10:59": 22, "04-03T11:00": 23, "04-04T11:59": 23, "04-04T12:00": 24},
        ),
    ],
)
def test_an_idle_page_turns_over_at_local_midnight(visit, expect, zone, moments):
    page = visit(now=f"2027-{next(iter(moments))}:00Z", timezone_id=zone)
    for moment, number in moments.items():
        page.clock.set_fixed_time(f"2027-{moment}:00Z")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.locator("#heading")).to_have_text(f"No. {number}")
        page.reload()
        expect(page.locator("#heading")).to_have_text(f"No. {number}")


def test_midnight_does_not_snatch_a_game_and_the_streak_holds(visit, player, play, expect):
    page = visit(now="2027-03-14T04:58:00Z", timezone_id="America/New_York")
    play(page, "cord card")
    page.clock.set_fixed_time("2027-03-14T05:01:00Z")
    expect(page.locator("#offer")).to_have_text("Today’s puzzle is ready")
    page.reload()
    play(page, "ward warm")
    page.get_by_role("link", name="Today’s puzzle is ready").click()
    expect(page.locator("#heading")).to_have_text("No. 2")
    play(page, "beat boat coat coal coil")
    assert player.totals(page) == [2, 2, 2, 2]


def test_a_puzzle_begun_on_its_day_counts_until_the_end_of_the_next(visit, player, play, expect):
    page = visit()
    play(page, PAR)
    player.returns(page, "2027-03-14T23:58:00Z", 2)
    page.keyboard.type("b")
    player.returns(page, "2027-03-15T00:01:00Z", 3)
    assert player.totals(page) == [1, 1, 1, 1]
    expect(page.locator("#statistics")).to_contain_text("by the end of the next")
    page.get_by_role("link", name="Finish yesterday’s puzzle").click()
    expect(page.locator("#heading")).to_have_text("No. 2")
    play(page, "beat boat coat coal coil")
    assert player.totals(page) == [2, 2, 2, 2]


def test_a_late_game_counts_in_the_record_and_is_marked(visit, player, play, expect):
    page = visit()
    play(page, "cord")
    player.returns(page, "2027-03-15T12:00:00Z", 3)
    for day, rest in {13: "card ward warm", 14: "beat boat coat coal coil"}.items():
        page.goto(f"./#v=1&day=2027-03-{day}")
        expect(page.locator("#heading")).to_have_text(f"No. {day - 12}")
        play(page, rest)
    assert player.totals(page) == [2, 2, 0, 0]
    page.get_by_role("link", name="Archive").first.click()
    expect(page.locator("a.day .mark")).to_have_text(["(★)", "(★)", ""])
    expect(page.locator("a.day").first).to_contain_text("solved late")
    expect(page.locator("#later")).to_be_disabled()


def test_older_records_keep_their_streak(visit, player, expect):
    page = visit(now="2027-03-15T12:00:00Z")
    second = ("2027-03-14", "best beat boat coat coal coil", {"par": 5})
    player.stores(page, [("2027-03-13", f"cold {PAR}", {}), second])
    assert player.totals(page) == [2, 2, 2, 2]
    page.goto("archive.html")
    expect(page.locator("a.day .mark")).to_have_text(["★", "★", ""])


def test_an_open_result_follows_other_tabs_and_the_clock(visit, player, play, expect):
    page = visit("./#v=1&day=2027-03-13")
    play(page, PAR)
    page.clock.set_fixed_time("2027-03-14T12:00:00Z")
    other = page.context.new_page()
    other.goto("./")
    play(other, "beat boat coat coal coil")
    figures = page.locator("#result .totals dd")
    expect(figures).to_have_text(["2", "2", "2", "2"])
    page.clock.set_fixed_time("2027-03-16T12:00:00Z")
    expect(figures).to_have_text(["2", "2", "0", "2"])
    assert player.totals(page) == [2, 2, 0, 2]


def test_a_streak_outlasts_the_calendar(visit, player, play):
    page = visit(now="2027-04-05T12:00:00Z")
    play(page, "boat coat")
    page.clock.set_fixed_time("2027-06-01T12:00:00Z")
    page.goto("./")
    assert player.totals(page) == [1, 1, 1, 1]


def test_days_without_a_puzzle_break_no_streak(visit, player, play, expect):
    page = visit(now="2027-03-15T12:00:00Z")
    for _ in range(20):
        if page.locator("#hint").is_visible():
            page.locator("#hint").click()
            page.keyboard.press("Enter")
    player.returns(page, "2027-04-03T12:00:00Z", 22)
    play(page, "cord card")
    assert player.totals(page) == [2, 2, 2, 2]


def test_the_best_streak_counts_no_day_that_is_only_begun(visit, player, play, expect):
    page = visit(now="2027-04-04T12:00:00Z")
    begun = {"end": "card", "state": "playing", "onTime": False, "begunOnTime": True}
    solved = [(f"2027-03-{day}", f"cold {PAR}", {}) for day in (14, 15)]
    player.stores(page, [*solved, ("2027-04-03", "cold cord", begun)])
    assert player.totals(page) == [2, 2, 2, 2]
    play(page, "coat coal")
    assert player.totals(page) == [3, 3, 1, 2]
    expect(page.locator("#statistics")).to_contain_text("Finish yesterday’s puzzle today")
    page.clock.set_fixed_time("2027-04-05T12:00:00Z")
    assert player.totals(page) == [3, 3, 1, 2]
