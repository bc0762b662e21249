"""Where simcord's scripts differ from Discord, the page is served them with a few lines added."""

from collections.abc import Awaitable, Callable, Mapping
from typing import TypeAlias

from aiohttp import web

Handler: TypeAlias = Callable[[web.Request], Awaitable[web.Response]]

# A menu that kept its pick would send nothing when that is picked again, and would show it on the
# next screen as if it were chosen there. So it forgets at each redraw, and after each use.
_FORGET_PICKS = """
  const used = snapshot.lastAction?.requestId !== state.snapshot?.lastAction?.requestId;
  for (const key of [...state.drafts.keys()]) {
    const [scope, id] = key.split(":");
    if (scope !== "message") continue;
    const [was, now] = [state.snapshot, snapshot].map((each) => fingerprint(each?.messages?.[id]));
    if (was !== now || (used && key === snapshot.lastAction?.target?.controlKey)) {
      state.drafts.delete(key);
      state.selectDrafts.delete(key);
    }
  }
"""
_SHOW_THE_REPLY = """
    const reply = snapshot.lastAction?.outcomes?.findLast(
      (each) => each.kind !== "source_edit" && state.messageNodes.has(each.messageId),
    )?.messageId;
    if (reply && reply !== state.reply) {
      state.reply = reply;
      state.scrollIntent = { policy: "target", targetId: reply };
    }
"""
_MENDS: Mapping[str, tuple[str, str]] = {
    "/select-drafts.js": ("state.snapshot = snapshot;", _FORGET_PICKS),
    "/timeline.js": ("ui.historyOlder.hidden =", _SHOW_THE_REPLY),
}
"""For each script, some words of it, and the lines that go before them."""


def mended(serve: Handler) -> Handler:
    async def serve_mended(request: web.Request) -> web.Response:
        response = await serve(request)
        if request.path in _MENDS:
            words, lines = _MENDS[request.path]
            assert response.text
            before, after = response.text.split(words)
            response.text = before + lines + words + after
        return response

    return serve_mended
