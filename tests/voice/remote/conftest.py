from pathlib import Path

import pytest

from coach.journal.database import open_database
from tests.support.deployment import Deployment
from tests.support.postgres import postgres
from tests.support.server import server


@pytest.fixture(scope="package")
def served(tmp_path_factory):
    """One server for the tests that leave it as they found it."""
    with server(tmp_path_factory.mktemp("served")) as running:
        yield running


@pytest.fixture(scope="package")
def single_worker(served):
    engine = open_database(Path(served.env["EVENBREATH_HOME"], "journal.db"))
    return Deployment(served, served, engine)


@pytest.fixture(scope="package")
def two_workers(tmp_path_factory):
    directory = tmp_path_factory.mktemp("workers")
    with (
        postgres() as url,
        server(directory, database_url=url) as primary,
        server(directory, database_url=url) as secondary,
    ):
        yield Deployment(primary, secondary, open_database(url))


@pytest.fixture(params=["single_worker", pytest.param("two_workers", marks=pytest.mark.long)])
def deployment(request):
    return request.getfixturevalue(request.param)
