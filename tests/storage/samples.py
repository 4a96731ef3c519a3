"""Records as each release saved them. version-6-assorted.jsonl has one to a line."""

import json
from pathlib import Path
from zlib import crc32

FROZEN = Path(__file__).with_name("records")
RECORDS = [
    line for path in sorted(FROZEN.iterdir()) for line in path.read_text("utf-8").splitlines()
]


def as_record(table, version):
    """Sound text for any JSON, as the release that writes that version would save it."""
    body = json.dumps(table, separators=(",", ":"))
    return f'{{"version":{json.dumps(version)},"check":{crc32(body.encode())},"table":{body}}}'
