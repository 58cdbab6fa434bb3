"""The app with the Olde Swords Reign sample on Play."""

import pytest

from tests.ui.app import App


@pytest.fixture
def app():
    app = App()
    app.tap("sample-oswr")
    return app
