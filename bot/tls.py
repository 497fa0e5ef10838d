"""Which certificates burnerr trusts: the system's, where a company installs its own CA."""

import os
import ssl
import sys
from functools import cache

from index import BurnerrError


@cache
def context() -> ssl.SSLContext:
    trusted = _system_store()
    # truststore does not read this variable, and OpenSSL says nothing of a file that it cannot read.
    if path := os.environ.get("SSL_CERT_FILE"):
        try:
            trusted.load_verify_locations(path)
        except OSError as error:
            raise BurnerrError(f"SSL_CERT_FILE must name a PEM file of certificates: {error}") from error
    return trusted


def certificate_problem(error: BaseException, server: str) -> str | None:
    """What to tell a person, if `error` comes from a certificate that could not be verified."""
    cause: BaseException | None = error
    while cause is not None:
        if isinstance(cause, ssl.SSLCertVerificationError):
            return (
                f"{server}'s certificate could not be verified ({cause.verify_message.rstrip('.')}). "
                "If your company has its own CA, add it to the system's store on burnerr's machine, "
                "or name its file in the environment variable SSL_CERT_FILE. Then restart burnerr."
            )
        cause = cause.__cause__ or cause.__context__  # each HTTP library wraps it in errors of its own
    return None


def _system_store() -> ssl.SSLContext:
    if sys.platform in ("darwin", "win32"):
        import truststore

        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    # OpenSSL reads the system's store itself. truststore would load it again for each connection.
    return ssl.create_default_context()
