"""`byway export resources`."""

from operator import attrgetter

from byway.commands.shared import Json, Set, open_app, print_csv, print_json

_COLUMNS = (
    *("source", "id", "title", "description", "url", "provider", "subjects", "level", "hours"),
    *("free", "formats", "language", "published", "rating", "prerequisites", "attribution"),
)
_ACCESS_COLUMNS = {
    "accessMode": "modes",
    "accessModeSufficient": "sufficient",
    "accessibilityFeature": "features",
    "accessibilityHazard": "hazards",
    "accessibilityControl": "controls",
    "accessBasis": "basis",
}


def resources(json: Json = False, overrides: Set = None) -> None:
    """Every resource that can be recommended, as CSV or as one Item a line."""
    from msgspec import to_builtins

    from bot.cards import item_of

    with open_app(overrides) as app:
        live = (entry.resource for entry in app.library.current().entries() if entry.live)
        if json:
            for resource in live:
                print_json(to_builtins(item_of(resource)), flush=False)
        else:
            paths = (f"access.{name}" for name in _ACCESS_COLUMNS.values())
            print_csv([*_COLUMNS, *_ACCESS_COLUMNS], map(attrgetter(*_COLUMNS, *paths), live))
