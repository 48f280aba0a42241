"""What static/js/patch.js keeps, and what it renews."""

import pytest

PATCH = """async (html) => {
    const { patchChildren } = await import("/static/js/patch.js");
    for (const node of document.querySelectorAll("main *")) node.isOld = true;
    const fresh = new DOMParser().parseFromString(html, "text/html");
    patchChildren(document.querySelector("main"), fresh.body);
}"""
FORM = """<p>{news}</p><details><summary>More</summary>
    <input name="word" value="vole"><textarea name="clue"></textarea>
    <input name="on" type="checkbox"><select name="lives"><option>1<option>2</select>
    <input name="step" type="hidden" value="{news}"></details>"""


@pytest.fixture
def patch(page):
    page.goto("/privacy")
    return lambda html: page.evaluate(PATCH, html)


def test_news_keeps_the_focus_an_open_fold_and_what_was_entered(page, patch):
    patch(FORM.format(news="1"))
    page.click("main summary")
    page.check("[name=on]")
    page.select_option("select", "2")
    page.fill("textarea", "swims")
    page.fill("[name=word]", "otter")
    patch(FORM.format(news="2"))
    values = [page.input_value(f"[name={name}]") for name in ("word", "clue", "lives", "step")]
    assert values == ["otter", "swims", "2", "2"]
    assert (page.inner_text("main p"), page.is_checked("[name=on]")) == ("2", True)
    assert page.is_visible("[name=word]:focus")


@pytest.mark.parametrize(
    ("before", "after", "is_kept"), [("a", "a", True), ("a", "b", False), ("", "", False)]
)
def test_data_redraw_renews_contents_but_not_their_region(page, patch, before, after, is_kept):
    for value in (before, after):
        patch(f'<p id="region" data-redraw="{value}"><b id="said">Yes</b></p>')
    kept = page.eval_on_selector_all("#region, #said", "nodes => nodes.map(it => !!it.isOld)")
    assert (kept, page.inner_text("#region")) == ([True, is_kept], "Yes")
