"""Adds each argument to cards.db, then lists every card."""

import sqlite3
import sys

import vault

with sqlite3.connect("cards.db") as db:
    db.execute("CREATE TABLE IF NOT EXISTS card (id INTEGER PRIMARY KEY, number VARCHAR(64))")
    for number in sys.argv[1:]:
        db.execute("INSERT INTO card (number) VALUES (?)", (vault.seal(number),))
    for (token,) in db.execute("SELECT number FROM card ORDER BY id"):
        print(vault.unseal(token))
