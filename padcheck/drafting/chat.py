"""The one place from which padcheck sends a puzzle: a chat with a server that speaks OpenAI's protocol."""

import os
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from email.utils import parsedate_to_datetime
from importlib.util import find_spec
from ipaddress import ip_address
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from padcheck.schemas.errors import PadcheckError, SystemFault
from padcheck.schemas.messages.text import quoted

DEFAULT_ADDRESS = "https://api.openai.com/v1"
KEY = "OPENAI_API_KEY"
TIMEOUT = 600.0
_PAUSES = (1.0, 4.0)
"""Seconds before each further try, where the server names none."""
_LONGEST_PAUSE = 120.0
_SECONDS_TO_CONNECT = 10.0
_SHORTEST_SECRET = 8
"""Local servers are given keys such as "x" or "ollama", which are no secret and are in many a script."""
_OF_CONTEXT = ("context", "too long", "too many tokens", "maximum length")

Message = dict[str, str]


class ContextFull(SystemFault):
    """The messages are more than the model takes."""


class Reply(NamedTuple):
    """`tokens` are those sent and received, if the server counts them."""

    text: str
    is_cut_off: bool = False
    tokens: tuple[int, int] | None = None


class Chat(NamedTuple):
    """It does not hold the key, as it is pickled for workers and shown in tracebacks."""

    model: str
    address: str
    timeout: float = TIMEOUT

    @property
    def shown(self) -> str:
        """Without any password."""
        parts = urlsplit(self.address)
        return _without_key(f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}")

    @property
    def is_local(self) -> bool:
        host = urlsplit(self.address).hostname or ""
        with suppress(ValueError):
            return ip_address(host).is_loopback
        return host == "localhost"

    @property
    def longest_wait(self) -> float:
        return (len(_PAUSES) + 1) * (self.timeout + _LONGEST_PAUSE)

    def notice(self, what: str) -> str:
        return f"sending {what}, without any stored solution, to the model {quoted(self.model)} at {self.shown}"

    def ask(self, messages: Sequence[Message], tell: Callable[[str], None]) -> Reply:
        """Raises SystemFault. Only what the server refused is sent again: a reply that timed out may be charged for."""
        import openai

        pauses = list(_PAUSES)
        while True:
            try:
                return self._reply_in(self._post(messages))
            except openai.APITimeoutError:
                raise SystemFault(
                    f"time-out: {self.shown} did not answer in time; raise --model-timeout from {self.timeout:g} s"
                ) from None
            except openai.APIConnectionError as error:
                cause = _words(error.__cause__ or error)
                raise SystemFault(f"cannot reach {self.shown} ({cause}); check the server and --base-url") from None
            except openai.APIStatusError as error:
                asked = _seconds_in(error.response.headers.get("retry-after", ""))
                may_pass = (error.status_code == 429 or error.status_code >= 500) and not _is_lasting(error)
                if not (may_pass and pauses) or (asked or 0) > _LONGEST_PAUSE:
                    raise self._fault(error, asked) from None
                usual = pauses.pop(0)
                pause = usual if asked is None else asked
                tell(f"{self.shown} answered {error.status_code}; trying again in {pause:.0f} s")
                time.sleep(pause)

    def _post(self, messages: Sequence[Any]) -> Any:
        import openai

        # A redirect, or a proxy on the way to this machine, would take the puzzle where we did not say.
        http = openai.DefaultHttpxClient(follow_redirects=False, trust_env=not self.is_local)
        timeout = openai.Timeout(self.timeout, connect=min(self.timeout, _SECONDS_TO_CONNECT))
        # The package insists on a key, which a local server does not read. It would also retry without a word.
        with openai.OpenAI(
            api_key=_key() or "none", base_url=self.address, timeout=timeout, max_retries=0, http_client=http
        ) as client:
            # The package does not check a reply against its types, so the JSON itself is safer to read.
            response = client.chat.completions.with_raw_response.create(model=self.model, messages=messages)
        with suppress(ValueError, RecursionError):
            return response.http_response.json()
        return None

    def _reply_in(self, document: Any) -> Reply:
        match document:
            case {"choices": [{"message": dict(message)} as choice, *_]}:
                text, tokens = message.get("content"), None
            case {"error": error}:
                raise SystemFault(f"{self.shown} failed: {_words(error)}; try again later")
            case _:
                raise SystemFault(f"what {self.shown} sent is no chat completion; check --base-url, often ending /v1")
        if isinstance(text, list):
            text = "".join(str(part.get("text", "")) for part in text if isinstance(part, dict))
        match document.get("usage"):
            case {"prompt_tokens": int(sent), "completion_tokens": int(received)}:
                tokens = sent, received
        return Reply(
            _without_key(text) if isinstance(text, str) else "", choice.get("finish_reason") == "length", tokens
        )

    def _fault(self, error: Any, pause: float | None) -> SystemFault:
        status, said, model = error.status_code, _words(error.body), quoted(self.model)
        answer = f"{self.shown} answered {status}" + (f", {said}" if error.body else "")
        if status == 401:
            return SystemFault(f"{self.shown} refused the key (401); check {KEY}" if _key() else _no_key(self))
        if _is_too_long(error):
            return ContextFull(f"the context of {model} is too small for this puzzle ({answer}); give it a larger one")
        if status == 404 or (status == 400 and "model" in said.lower()):
            return SystemFault(f"there may be no model {model} ({answer}); check --model and --base-url")
        if status == 429:
            when = (
                "check your quota" if _is_lasting(error) else f"try again {f'in {pause:.0f} s' if pause else 'later'}"
            )
            return SystemFault(f"a limit on requests was reached ({answer}); {when}")
        if status >= 500:
            return SystemFault(f"the server failed ({answer}); try again later")
        way_out = (
            "padcheck follows no redirect, so give the new address" if status < 400 else "check --model and the key"
        )
        return SystemFault(f"the request was refused ({answer}); {way_out}")


def chat_with(model: str | None, base_url: str | None, timeout: float = TIMEOUT, *, offline: bool = False) -> Chat:
    """Raises PadcheckError for all that can be known to be wrong before anything is sent."""
    if not (model and model.strip()):
        raise PadcheckError("a draft needs a language model; name it with --model")
    if not timeout > 0:
        raise PadcheckError(f"the model's time-out must be a positive number of seconds, not {timeout}")
    chat = Chat(model, (base_url or os.environ.get("OPENAI_BASE_URL") or DEFAULT_ADDRESS).strip(), min(timeout, 1e5))
    if not _is_address(chat.address):
        raise PadcheckError("the model's address is not like http://localhost:11434/v1; check --base-url")
    if offline and not chat.is_local:
        raise PadcheckError(f"--offline allows only a model on this machine, and {chat.shown} is not")
    if not find_spec("openai"):
        raise SystemFault('a draft needs the model extra; in padcheck\'s folder, run: pip install ".[model]"')
    if not _key() and chat.address.rstrip("/") == DEFAULT_ADDRESS:
        raise SystemFault(_no_key(chat))
    if not (_key().isascii() and _key().isprintable()):
        raise SystemFault(f"{KEY} holds a character that no key has; copy it again")
    return chat


def _is_address(text: str) -> bool:
    with suppress(ValueError):
        parts = urlsplit(text)
        is_plain = text.isascii() and text.isprintable() and " " not in text and parts.port != 0
        labels = (parts.hostname or "").removesuffix(".").split(".")
        return is_plain and parts.scheme in ("http", "https") and all(0 < len(label) < 64 for label in labels)
    return False


def _key() -> str:
    return os.environ.get(KEY, "").strip()


def _no_key(chat: Chat) -> str:
    return f"{chat.shown} needs a key; set {KEY}, or give a server of your own with --base-url"


def _without_key(text: str) -> str:
    return text.replace(_key(), "[key]") if len(_key()) >= _SHORTEST_SECRET else text


def _words(said: object) -> str:
    """A server's own words may repeat the key."""
    return quoted(_without_key(str(said.get("message", said) if isinstance(said, dict) else said)), 200)


def _is_too_long(error: Any) -> bool:
    said = str(error.body).lower()
    is_slow = "deadline" in said or "cancel" in said
    return error.status_code == 413 or (
        error.status_code != 429 and any(it in said for it in _OF_CONTEXT) and not is_slow
    )


def _is_lasting(error: Any) -> bool:
    return "insufficient_quota" in (error.code, error.type) or _is_too_long(error)


def _seconds_in(retry_after: str) -> float | None:
    """The header is a number of seconds, or a date."""
    with suppress(ValueError):
        return max(0.0, float(retry_after))
    with suppress(ValueError, OverflowError):
        return max(0.0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    return None
