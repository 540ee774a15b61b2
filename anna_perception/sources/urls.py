"""Keeps the passwords in camera URLs out of logs, parameters, diagnostics and bags."""

import os
import re
from urllib.parse import quote

SECRET_VARIABLE = "ANNA_SOURCE_URL"
MASK = "***"
# Up to the last @, because people type passwords with @, / and # as they are.
CREDENTIALS = re.compile(r"(?<=://).*(?=@)")
SECRET_FIELD = re.compile(
    r"(?i)([?&;/_][a-z]*(?:pass[a-z]*|pwd|pas|token|key|auth|secret)=)[^&\s]+"
)


def is_url(text: str) -> bool:
    return "://" in text


def redact(text: str) -> str:
    """`text` with the credentials of any URL in it masked."""
    return SECRET_FIELD.sub(rf"\1{MASK}", CREDENTIALS.sub(MASK, text)) if is_url(text) else text


def escape_credentials(url: str) -> str:
    """Percent-encode what would otherwise end the user name or the password early."""
    return CREDENTIALS.sub(lambda found: quote(found[0], safe=":%"), url)


def split_secret(source: str) -> tuple[str, dict[str, str]]:
    """A node parameter that is safe to show, and the environment that completes it."""
    shown = redact(source)
    return shown, {} if shown == source else {SECRET_VARIABLE: source}


def join_secret(shown: str) -> str:
    """Undo `split_secret` in the node's process."""
    secret = os.environ.get(SECRET_VARIABLE)
    return secret if secret and redact(secret) == shown else shown
