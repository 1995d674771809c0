"""The local web page and its JSON API. They need the `web` extra, so nothing is imported here."""
