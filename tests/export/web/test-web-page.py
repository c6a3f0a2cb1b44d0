"""Plays exported pages in Chromium, by clicks and keys. Usage: test-web-page.py FERRYMAN-CLI [--few]"""

import base64
import concurrent.futures
import functools
import gzip
import html
import json
import pathlib
import re
import subprocess
import sys
import tempfile
import traceback
from typing import Any, Callable

from chromium import PHONE, PHONE_ON_ITS_SIDE, PROJECTOR, Chromium

CLI = pathlib.Path(sys.argv[1]).absolute()
EXAMPLES = sorted(path.stem for path in (pathlib.Path(__file__).parents[3] / "data/puzzles").glob("*.river"))
if "--few" in sys.argv:
    EXAMPLES = ["borrowed-barge", "cold-water", "down-the-tower", "hungry-wolves"]
FOX = "fox-goat-cabbage"
PAIR = "boat: {seats: 2}\nactors: [{name: man, rows: true}, goat]\n"
ATTACK = "</script><img src=x onerror=alert(1)>{s}{effort}$&"

scratch = tempfile.TemporaryDirectory()
folder = pathlib.Path(scratch.name)
browser = Chromium()


def run(*arguments: Any, stdin: str = "", check: bool = True) -> subprocess.CompletedProcess[str]:
    result = subprocess.run([CLI, *arguments], input=stdin, text=True, capture_output=True, cwd=folder)
    assert not check or (result.returncode, result.stderr) == (0, ""), result
    return result


@functools.cache
def export(puzzle: str, *flags: str) -> pathlib.Path:
    page = folder / f"{puzzle}{len(flags)}.html"
    run("export", puzzle, "-o", page, *flags)
    return page


def write(name: str, text: str) -> str:
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text)
    return name


def start(page: pathlib.Path, size: tuple[int, int] = PHONE, **settings: Any) -> None:
    browser.emulate(size, **settings)
    browser.open(page)
    browser.click("Play")


def expect(selector: str, text: str) -> None:
    browser.wait_for(f"document.querySelector('{selector}').innerText.includes({json.dumps(text)})")
    assert text in browser.text(selector), browser.text(selector)


def count(selector: str) -> Any:
    return browser.evaluate(f"document.querySelectorAll('{selector}').length")


def play_solution(puzzle: str, *flags: str) -> Any:
    """Plays what `solve` prints, which the page has had no say in."""
    solution = json.loads(run("solve", puzzle, "--json", *flags).stdout)
    for move in solution["moves"]:
        if move.get("boat"):
            browser.click(f"{re.escape(move['boat'])}$")
        for name, heads in move["crew"].items():
            browser.click(*[rf"{re.escape(name)}, [^,]*\b{re.escape(move['from'])}\b"] * heads)
        if move.get("pilot"):
            browser.click(f"{re.escape(move['pilot'])}$")
        browser.click(rf"\w+ to .*\b{re.escape(move['to'])}\b")
    return solution


def copy_answer() -> str:
    browser.evaluate("addEventListener('copy', () => window.copied = String(getSelection()))")
    browser.click("Copy My Answer")
    expect("#answer-note", "Copied")
    return str(browser.evaluate("copied"))


def verify(puzzle: str, answer: str) -> Any:
    return json.loads(run("verify", puzzle, "-", "--json", stdin=answer, check=False).stdout)


def test_example(name: str, made: concurrent.futures.Future[pathlib.Path]) -> None:
    page = made.result()
    index = EXAMPLES.index(name)
    assert page.stat().st_size < 500_000
    start(page, [PHONE, PHONE_ON_ITS_SIDE][index % 2], dark=index % 3 == 0)
    solution = play_solution(name)
    expect("#verdict", "Nobody can do better")
    assert count("#award .won") == 3
    verdict = verify(name, copy_answer())
    assert (verdict["status"], verdict["crossings"]) == ("optimal", solution["crossings"]), verdict


def test_broken_rule() -> None:
    start(export(FOX))
    browser.click("man", "cabbage", "Cross")
    expect("#say", "The fox eats the goat.")
    assert "fox" in browser.evaluate("document.querySelector('#cards .broken').textContent")
    assert (count("[data-act=lunge]"), count("[data-act=flinch]")) == (1, 1)
    browser.click("man", "Menu")
    assert count(".actor[aria-pressed=true]") == 0
    assert verify(FOX, copy_answer())["status"] == "illegal"
    browser.click("Close", "Take It Back")
    expect("#count", "0 crossings")
    assert count("#cards .broken") == 0


def test_refusals() -> None:
    start(export(write("refusals.river", """
        places: [west, isle, east]
        routes: [[west, isle], [isle, east]]
        boat: {seats: 2, max-weight: 10}
        deadline: 5
        actors:
          - {name: man, rows: true, weight: 6, time: 2}
          - {name: bear, weight: 5}
          - {name: cat, count: 2}
          - {name: hen, start: east}
          - {name: monk, time: 6}
          - goat
        rules: [{never: goat, where: aboard, says: The goat is seasick.}]
        """)), PROJECTOR)
    for clicks, reason in [
        (["hen"], "The boat is on the west bank, not on the east bank."),
        (["cat", "To isle"], "row"),
        (["man", "cat, on"], "2 seats"),
        (["cat, aboard", "bear"], "11"),
        (["monk", "To isle"], "within 5"),
        (["monk", "goat", "To isle"], "The goat is seasick."),
    ]:
        browser.click(*clicks)
        expect("#say", reason)
    browser.find("boat, under way")
    browser.click("Undo", "Hint")
    expect("#say", "the puzzle has no solution")


def test_hints_and_stars() -> None:
    start(export(FOX))
    browser.click("Hint")
    expect("#say", "Think about the goat.")
    browser.click("Hint")
    expect("#say", "The man takes the goat")
    browser.click("Cross", "man", "goat", "Cross", "Hint")
    expect("#say", "the long way round")
    play_solution(FOX)
    expect("#verdict", "Solved in 9 crossings, helped by 3 hints. It can be done in 7 crossings.")
    assert count("#award .won") == 1


def test_keys_and_dragging() -> None:
    start(export(FOX), moves=True)
    browser.drag(browser.find("goat"), (150, 300), browser.find("boat"))
    expect("#say", "Aboard: goat.")
    browser.press("ArrowLeft", "ArrowLeft", " ", "Enter")
    expect("#count", "1 crossing")
    browser.find("goat, on the east bank")
    browser.press("Backspace")
    expect("#count", "0 crossings")
    nodes = browser.call("Accessibility.getFullAXTree")["nodes"]
    names = [node["name"]["value"] for node in nodes if node["role"]["value"] == "button" and not node["ignored"]]
    assert all(names) and "man, on the west bank, can row" in names, names


def test_watch_and_graph() -> None:
    start(export(FOX))
    assert not browser.evaluate("document.getElementById('figure').offsetParent")
    browser.click("Menu", "Show the Graph", "Menu", "Watch", "Pause")
    for step in range(int(browser.text("#count").split()[0]), 7):
        browser.click("Step On")
        expect("#count", f"{step + 1} crossing")
    expect("#say", "Solved in 7 crossings.")
    assert browser.evaluate("document.getElementById('trail-line').getAttribute('d')").count("L") == 7
    browser.click("Stop Watching", "Menu", "Hide the Graph")
    play_solution(FOX)
    expect("#verdict", "helped by 8 hints")


def test_assignment() -> None:
    page = export("hungry-wolves", "--solution", "none")
    packed = re.search(r'type="text/plain">([^<]*)', page.read_text())
    assert packed
    data = gzip.decompress(base64.b64decode(packed[1])).decode()
    level = json.loads(data)["levels"][0]
    assert set(level) == {
        "id", "title", "story", "crossing", "scoreDecimals", "places", "boats", "kinds", "cast", "states", "start",
        "refusals", "lawful", "blocked", "moves", "mishaps", "cards", "views", "crews", "looks", "dashboards",
        "tableaux", "texts"}, set(level)
    assert {key for state in level["states"] for key in state} == {"tableau", "goal"}
    assert not any(state["goal"]["ends"] for state in level["states"] if "goal" in state)
    assert not re.search("7 crossings|Think about|dead end", data)

    start(page)
    browser.click("Menu")
    assert not re.search("Watch|Graph", browser.text("#menu"))
    browser.click("Close")
    assert browser.evaluate("document.getElementById('hint').hidden")
    play_solution("hungry-wolves")
    browser.click("Finish")
    expect("#verdict", "Solved in 7 crossings, with a score of 2.")
    assert count("#award i") == 0


def test_other_ends() -> None:
    flags = ("--distinct", "--from", "W#1-2 L#1-2 | W#3 L#3 *")
    start(export("lions-and-wildebeest", *flags))
    play_solution("lions-and-wildebeest", *flags)
    expect("#verdict", "Nobody can do better")


def test_hostile_puzzle() -> None:
    write("evil.svg", """<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="alert(1)">
      <script>alert(2)</script><image href="elsewhere.png" width="9" height="9"/>
      <rect width="9" height="9" onclick="alert(3)"/></svg>""")
    text = json.dumps(ATTACK)
    start(export(write("evil.river", f"""
        title: {text}
        story: {text}
        places: ["a'\\"&{{s}}", east]
        actors: [{{name: man, rows: true, picture: evil.svg}}, {{name: "x'\\"&amp;{{x}}", picture: 🤖}}]
        rules: [{{never: everyone = 1, where: aboard, says: {text}}}]
        """)))
    browser.click("man", "Cross")
    expect("#say", ATTACK)
    browser.click("Menu", "Show the Graph")
    assert browser.evaluate("document.title") == browser.text("#title") == ATTACK
    assert count("script") == 2 and count("[onerror]") == 0
    assert not browser.evaluate("[...document.images].some(image => /alert|elsewhere/.test(image.src))")


def test_frame() -> None:
    write("one/a.river", PAIR)
    source = html.escape(export("one").read_text())
    browser.emulate(PHONE)
    browser.open(folder / write("frame.html", '<!DOCTYPE html><meta charset=utf-8><body style="margin: 0">'
                                f'<iframe sandbox=allow-scripts width=360 height=640 frameborder=0 srcdoc="{source}">'))
    browser.world = {"contextId": browser.newest_world}
    browser.click("1", "Play", "man", "goat", "Cross", "All Puzzles")
    expect("#tally", "1 of 1 solved")


def test_collection() -> None:
    for name in ("1-near/1-first", "1-near/2-second", "2-far/1-third"):
        write(f"class/{name}.river", f"title: {name[-5:]}\n{PAIR}")
    browser.emulate(PHONE)
    browser.open(export("class"))
    expect("#tally", "0 of 3 solved")
    assert count("section") == 2
    browser.click("1first", "Play", "man", "goat", "Cross", "Next Puzzle")
    expect("#rules-title", "econd")
    browser.click("Play", "Hint", "Hint", "Cross", "All Puzzles")
    expect("#tally", "2 of 3 solved · 5 stars")
    browser.open(export("class"))
    expect("#tally", "2 of 3 solved · 5 stars")
    expect(".current", "third")
    browser.click("Forget My", "Forget It")
    expect("#tally", "0 of 3 solved")


def test_limits() -> None:
    write("big/fine.river", PAIR)
    write("big/huge.river", "actors: [{name: man, count: 61, rows: true}]")
    write("states.river", "boat: {seats: 1}\nactors: [{name: man, count: 14, rows: true}]\n"
          "counters: [{name: n, max: 20000}]\nchanges: [{change: n, by: 1}]")
    write("crews.river", "actors: [{name: man, count: 20, rows: true, max-trips: 1}]")
    write("broken.river", PAIR + "rules: [{never: goat}]")
    for puzzle, status, reason in [("big", 3, "huge.river: limit reached: a web page has room for a cast of 60"),
                                   ("states.river", 3, "10,000"), ("crews.river", 3, "more than"),
                                   ("broken.river", 2, "the start is at fault")]:
        result = run("export", puzzle, "-o", "refused.html", check=False)
        assert result.returncode == status and reason in result.stderr, result
        assert not (folder / "refused.html").exists()


def check_page() -> None:
    """Whatever a test has done, every picture can be shown, and nothing was fetched or thrown."""
    browser.evaluate("Promise.all([...document.images].filter(i => i.src && i.loading != 'lazy').map(i => i.decode()))")
    assert len(browser.requests) <= 1 and not browser.complaints, (browser.requests, browser.complaints)


def main() -> int:
    tests: dict[str, Callable[[], None]] = {
        name[5:].replace("_", "-"): test for name, test in globals().items()
        if name.startswith("test_") and test is not test_example}
    status = 0
    export(FOX)
    with concurrent.futures.ThreadPoolExecutor(1) as maker:
        for name in EXAMPLES:
            tests[f"example/{name}"] = functools.partial(test_example, name, maker.submit(export, name))
        print(f"1..{len(tests)}")
        for number, (name, test) in enumerate(tests.items(), 1):
            try:
                browser.complaints.clear()
                test()
                check_page()
                print(f"ok {number} /web-page/{name}", flush=True)
            except Exception:
                print(re.sub("(?m)^", "# ", traceback.format_exc().strip()))
                print(f"not ok {number} /web-page/{name}", flush=True)
                status = 1
    return status


if __name__ == "__main__":
    try:
        sys.exit(main())
    finally:
        browser.close()
        scratch.cleanup()
