"""Adds `feedback.retracted`, the erasure counter and the page's reconnection checkpoints."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    retracted = sa.Column("retracted", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("feedback", retracted)
    op.create_table(
        "erasures",
        sa.Column("person", sa.String, primary_key=True),
        sa.Column("erasure_count", sa.Integer, nullable=False),
    )
    op.create_table(
        "checkpoints",
        sa.Column("person", sa.String, primary_key=True),
        sa.Column("conversation_id", sa.String, primary_key=True),
        sa.Column("sequence", sa.Integer, nullable=False),
        sa.Column("state", sa.String, nullable=False),
        sa.Column("expires_utc", sa.DateTime, nullable=False),
    )
