from contextlib import closing

import pytest
from chatting import KEY, ChatServer

from padcheck.drafting import chat


@pytest.fixture(autouse=True)
def server(monkeypatch):
    """Even the default address is on loopback here, so that no fault can take a test elsewhere."""
    with closing(ChatServer()) as server:
        monkeypatch.setattr(chat, "DEFAULT_ADDRESS", server.url.replace("/v1", "/default"))
        monkeypatch.setattr(chat, "_PAUSES", (0, 0))
        monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        yield server
