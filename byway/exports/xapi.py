"""`byway export xapi`"""

from byway.commands.shared import Json, Set, open_app, print_json


def xapi(as_json: Json = False, overrides: Set = None) -> None:
    """Write learning and quiz traces as xAPI 1.0.3 statements, one a line, under pseudonyms."""
    from bot.traces.xapi import statements

    with open_app(overrides) as app:
        catalogue = app.library.current()
        bank = app.banks.current(catalogue)
        for statement in statements(app.history, catalogue, bank, app.settings.public_url):
            print_json(statement, flush=False)
