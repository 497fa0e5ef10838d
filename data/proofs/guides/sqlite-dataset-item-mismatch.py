import sqlite3

database = sqlite3.connect("items.db")
database.execute("CREATE TABLE train (text TEXT, label INTEGER, row_id INTEGER PRIMARY KEY)")
database.execute("INSERT INTO train VALUES ('unlabelled', NULL, 1)")
database.commit()
database.close()
