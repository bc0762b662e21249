"""Cards as Discord would get them, with no bot running."""

from types import SimpleNamespace

from bot.chat.rendering import fit, message_of
from bot.chat.replies import page_of
from tests.support.conversation import check_limits, components_of


def drawn(card):
    """Hold each page of a reply to Discord's limits, and return the ids of its controls."""
    pages = fit(card, turned=True)
    if len(pages) > 1:
        pages = [page_of(pages, 2**60, number) for number in range(len(pages))]
    return [_ids_on(page) for page in pages]


def _ids_on(page):
    sent = message_of(page)
    rows = sent["view"].to_components() if "view" in sent else []
    assert page.panel or len(rows) <= 5
    message = SimpleNamespace(
        content=sent.get("content"), components=rows, embeds=sent["embeds"], attachments=[]
    )
    check_limits(message)
    ids = []
    for item in components_of(message):
        assert item.get("content") != ""
        if "options" in item:
            ids += [choice["value"] for choice in item["options"]]
        elif "custom_id" in item:
            ids.append(item["custom_id"])
    return ids
