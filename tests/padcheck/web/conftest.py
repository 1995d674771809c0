import pytest
from served import serving


@pytest.fixture(scope="session")
def server():
    with serving("--allow-host", "contest.test") as running:
        yield running
