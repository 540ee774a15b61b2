"""Keeps the passwords in camera URLs out of logs, parameters, diagnostics and bags."""

import re
from urllib.parse import quote

MASK = "***"
# Up to the last @, because people type passwords with @, / and # as they are. Where the URL is all
# of the text, the password may also hold spaces and quotes.
CREDENTIALS = re.compile(r'^(\s*\w+://)(.*)(?=@\S*\s*$)|(://)([^\s"]*)(?=@)')
SECRET_FIELD = re.compile(
    r'(?i)([?&;/_][a-z]*(?:pass[a-z]*|pwd|pas|token|key|auth|secret)=)[^&\s"]+'
)


def is_url(text: str) -> bool:
    return "://" in text


def redact(text: str) -> str:
    """`text` with the credentials of every URL in it masked."""
    if not is_url(text):
        return text
    return SECRET_FIELD.sub(rf"\1{MASK}", CREDENTIALS.sub(rf"\1\3{MASK}", text))


def escape_credentials(url: str) -> str:
    """Percent-encode what would otherwise end the user name or the password early."""
    start, separator, rest = url.partition("://")
    credentials, at, place = rest.rpartition("@")
    credentials = re.sub("%(?![0-9A-Fa-f]{2})", "%25", credentials)
    return f"{start}{separator}{quote(credentials, safe=':%')}{at}{place}"
