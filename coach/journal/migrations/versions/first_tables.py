"""Practices, preferences and saved patterns."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    ratings = ("anxiety_before", "anxiety_after", "energy_before", "energy_after")
    op.create_table(
        "practices",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("person", sa.String, nullable=False),
        sa.Column("started_utc", sa.DateTime, nullable=False),
        sa.Column("utc_offset_minutes", sa.Integer, nullable=False),
        sa.Column("protocol", sa.String, nullable=False),
        sa.Column("goal", sa.String),
        sa.Column("seconds", sa.Float, nullable=False),
        sa.Column("completed", sa.Boolean, nullable=False),
        *(sa.Column(name, sa.Float) for name in ratings),
        sa.Column("follow_up_due", sa.Boolean, nullable=False),
        sa.Column("helped", sa.Boolean),
    )
    op.create_index("practices_by_person", "practices", ["person", "started_utc"])
    for table, value in (("preferences", sa.JSON), ("patterns", sa.String)):
        op.create_table(
            table,
            sa.Column("person", sa.String, primary_key=True),
            sa.Column("name", sa.String, primary_key=True),
            sa.Column("value", value, nullable=False),
        )
