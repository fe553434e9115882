"""Prints the digests in spss_real_test.go: of what pyreadstat reads from each file given."""
import hashlib
import re
import sys

import pyreadstat

DATE = re.compile(r"[AEJS]?DATE|MOYR|QYR|WKYR|YMDHMS")
TIME = re.compile(r"[DM]?TIME")


def lines(path):
    options = {"disable_datetime_conversion": True}
    kept, meta = pyreadstat.read_sav(path, user_missing=True, **options)
    valid, _ = pyreadstat.read_sav(path, **options)
    for name, label in zip(meta.column_names, meta.column_labels):
        yield f"{name}|{label or ''}"
        form, labels = meta.original_variable_types[name], meta.variable_value_labels.get(name, {})
        answers = all(v in labels for v in valid[name].dropna())
        for value, missing in zip(kept[name], valid[name].isna()):
            if isinstance(value, str):
                yield "missing:" * missing + labels.get(value, value)
            elif value != value:
                yield ""
            elif missing:
                yield "missing:" + labels.get(value, repr(float(value)).removesuffix(".0"))
            elif answers:
                yield labels[value]
            elif DATE.match(form):
                yield f"{(value - 141428 * 86400) / 86400:.12g}"
            else:
                yield f"{value / 3600 if TIME.match(form) else value:.12g}"


for path in sys.argv[1:]:
    print(path, hashlib.sha256("".join(line + "\n" for line in lines(path)).encode()).hexdigest()[:16])
