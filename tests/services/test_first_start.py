"""A new SQLite database is made from the models, and must be what the migrations would make."""

import json

from tests.site import Site

DESCRIBE = """
    import json
    from django.db import connection

    def describe(table):
        columns = cursor.execute(f"PRAGMA table_info({table})").fetchall()
        constraints = connection.introspection.get_constraints(cursor, table).items()
        indexes = "SELECT sql FROM sqlite_master WHERE type = 'index' AND tbl_name = %s"
        return {
            "columns": sorted(str(column[1:]) for column in columns),
            "constraints": sorted(str(sorted(one.items())) for _, one in constraints),
            "indexes": sorted(str(sql) for [sql] in cursor.execute(indexes, [table]).fetchall()),
            "rows": cursor.execute(f"SELECT count(*) FROM {table}").fetchone(),
        }

    with connection.cursor() as cursor:
        tables = {table: describe(table) for table in connection.introspection.table_names()}
    print(json.dumps(tables))
"""


def test_a_new_database_has_the_tables_and_rows_that_migrating_gives(tmp_path):
    created, migrated = Site(tmp_path / "created"), Site(tmp_path / "migrated")
    created.python("from games.management.database import migrate; migrate()")
    migrated.manage("migrate")

    expected = json.loads(migrated.python(DESCRIBE))
    assert expected["games_match"]["indexes"]
    assert json.loads(created.python(DESCRIBE)) == expected
