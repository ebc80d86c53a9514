"""`dischargekit serve` as a process, and people who call it."""

import re
import subprocess
import sys
from contextlib import closing

import httpx

from dischargekit.review import accounts, credentials
from dischargekit.review.database import Database
from dischargekit.review.web.guard import COOKIE

PASSWORD = "correct horse battery"
PEOPLE = {
    "ana": ("Dr. Ana Reyes", {"clinician"}),
    "ben": ("Dr. Ben Osei", {"clinician"}),
    "cleo": ("Cleo Marsh", {"assistant"}),
    "root": ("Sam Ito", {"admin"}),
    "rita": ("Rita Vance", {"rater"}),
    "rolf": ("Rolf Meyer", {"rater"}),
    "sena": ("Sena Adu", {"senior"}),
}


def add_people(database):
    with database.write() as connection:
        return {key: accounts.add(connection, "test", key, name, roles) for key, (name, roles) in PEOPLE.items()}


def log_in(client, database, username):
    """With a session made directly, since a password takes a deliberate while to check."""
    client.cookies.set(COOKIE, credentials.issue(database, username, "session", accounts.named(database, username)))
    client.headers["x-csrf-token"] = re.search(r'name="csrf" content="(\w+)"', client.get("/account").text)[1]
    return client


class Server:
    def __init__(self, folder, *options, port=0):
        self.file, self.log = folder / "site.sqlite3", folder / "server.log"
        command = [sys.executable, "-m", "dischargekit", "serve", "--port", str(port), "--database", self.file]
        with self.log.open("a") as log:
            self.process = subprocess.Popen([*command, *options], stdout=subprocess.PIPE, stderr=log, text=True)
        first_line = self.process.stdout.readline()
        assert "http://127.0.0.1:" in first_line, self.log.read_text()
        self.url = first_line.split()[-1]
        self.database = Database(self.file)

    def client(self, username):
        return log_in(httpx.Client(base_url=self.url, timeout=60, trust_env=False), self.database, username)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.database.close()
        self.process.terminate()
        with closing(self.process.stdout):
            self.process.wait(30)


CHART = """Patient: Muñoz, Ottoline   MRN: Z-90817   68 F
DISCHARGE SUMMARY 03/09/2026

DISCHARGE DIAGNOSIS: Heart failure

HOME MEDICATIONS:
furosemide 20 mg PO daily
amlodipine 5 mg PO daily
atorvastatin 40 mg PO at bedtime

DISCHARGE MEDICATIONS:
furosemide 40 mg PO daily
atorvastatin 40 mg PO at bedtime

DISPOSITION: Home
DIET: 2 g sodium
FOLLOW-UP: Cardiology in 2 weeks
"""
