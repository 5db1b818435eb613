import pytest

from tests.support.replies import every_reply


@pytest.fixture(scope="session")
def replies():
    return list(every_reply())
