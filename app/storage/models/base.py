"""What every table shares."""

import re
import secrets

from sqlalchemy import MetaData, Text
from sqlalchemy.orm import DeclarativeBase

_PUBLIC_ID_BYTES = 8
PUBLIC_ID_PATTERN = f"[0-9a-f]{{{2 * _PUBLIC_ID_BYTES}}}"


class Model(DeclarativeBase):
    # A migration can drop a constraint on SQLite only if it has a name.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
    # Lengths are checked before storing, because only PostgreSQL would enforce a VARCHAR's.
    type_annotation_map = {str: Text}  # noqa: RUF012


def new_public_id() -> str:
    """What a URL calls a row: unguessable, unlike its number."""
    return secrets.token_hex(_PUBLIC_ID_BYTES)


def is_public_id(text: str) -> bool:
    return bool(re.fullmatch(PUBLIC_ID_PATTERN, text))
